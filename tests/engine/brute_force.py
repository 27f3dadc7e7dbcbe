"""The plain version of the review's search, for tests and the benchmark to compare it with."""


def spellable(words, letters):
    return [word for word in words if all(word.count(one) <= letters.count(one) for one in word)]
