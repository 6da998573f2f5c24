"""Mangling files, for the readers' fuzz tests."""

import re

VALUES = b"-1 0 1e999 NaN null [] {} [[]] true 99999999999999999999 1e18 -1e5 0.5".split() + [b'""', b'"x"', b""]  # noqa: RUF005
TOKEN = re.compile(rb'"[^"]*"|-?[\d.]+|\[[^\[\]]*\]|</?\w+>')


def mutate(rng, content):
    """Mostly whole values, because random bytes seldom get past a parser."""
    for _ in range(rng.choice([1, 1, 2, 4])):
        tokens, start = list(TOKEN.finditer(content)), rng.randrange(len(content) + 1)
        if tokens and rng.random() < 0.75:
            token, value = rng.choice(tokens), rng.choice([*VALUES, rng.choice(tokens)[0]])
            if token[0].startswith(b'"') and rng.random() < 0.5:
                value = b'"' + value.strip(b'"') + b'"'
            content = content[: token.start()] + value + content[token.end() :]
        else:
            content = (
                content[:start] + rng.randbytes(rng.randrange(3)) + content[start + rng.choice([0, 1, 9, 10**6]) :]
            )
    return content
