from pathlib import Path

from hypothesis import HealthCheck, settings

from arcadesite.packing import pack_resources
from wordarcade import resources

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")

for name, data in pack_resources(Path(__file__).parents[2] / "wordlists").items():
    resources.provide(name, data)
