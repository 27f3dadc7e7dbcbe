from hypothesis import HealthCheck, settings

from tests.engine.words import provide_words

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")

provide_words()
