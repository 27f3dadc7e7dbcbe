"""Text that travels in links, and text that people type."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordarcade.records.packing import pack, unpack
from wordarcade.records.user_text import clean_text


@given(st.binary(max_size=1000).map(bytes.hex) | st.text())
def test_packed_text_comes_back_whole_and_has_no_run_that_a_chat_app_would_cut(text):
    packed = pack(text)
    assert re.fullmatch(r"2(-\w{0,100})+(?<=0)", packed, re.ASCII)
    assert unpack(f"{packed}).", "list") == text


@pytest.mark.parametrize(
    "name",
    [
        "\U0001f469\u200d\U0001f4bb Ada",
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
        "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
        "\u2764\ufe0f Zoe\u0308",
        "\U0001faef",
    ],
    ids=["joined emoji", "Persian", "flag of Wales", "combining marks", "recent emoji"],
)
def test_real_names_are_left_as_they_are(name):
    assert clean_text(name, 40) == name


@pytest.mark.parametrize(
    ("typed", "cleaned"),
    [
        ("\u202eAda\u2066\u200f", "Ada"),
        (" A\x00da \x1b\n\tL\u2028", "Ada L"),
        ("\ufeffAda\ud83d", "Ada"),
        ("\u200d \u200b\u200c", ""),
        ("Adeline\U0001f469\u200d\U0001f4bb", "Adeline\U0001f469"),
    ],
    ids=["overrides", "controls", "half an emoji", "nothing visible", "too long"],
)
def test_what_would_garble_a_line_is_dropped(typed, cleaned):
    assert clean_text(typed, 9) == cleaned
