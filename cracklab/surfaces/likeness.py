"""Which photos may overlap, from a few bytes for each landmark, and without comparing every two."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

import numpy as np

from cracklab.arrays import Array
from cracklab.surfaces.looks import Look

ORDERS, NEIGHBOURS = 8, 6  # to each side, in each order
MOST_DIFFERENT_BITS = 22
COLUMNS, OCTAVES = 10, 8
_MIXING = np.linalg.qr(np.random.default_rng(0).standard_normal((128, 128)))[0].astype(np.float32)


def signatures_of(look: Look) -> Array:
    """(N, COLUMNS) words of 16 bits. Alike landmarks differ in few bits of the first eight; then come its frame's."""
    rows = look.descriptors.astype(np.float32).reshape(-1, 16, 8)
    # What all landmarks have in common tells none of them apart.
    rows = rows / (rows.mean(axis=2, keepdims=True) + 10)
    rows -= rows.mean(axis=2, keepdims=True)
    rows = rows.reshape(-1, 128)
    rows -= rows.sum(axis=0) / max(len(rows), 1)
    frames = np.column_stack([np.angle(look.frames) / (2 * np.pi) % 1, np.log2(np.abs(look.frames)) / OCTAVES % 1])
    return np.hstack([np.packbits(rows @ _MIXING > 0, axis=1).view(np.uint16), (frames * 0xFFFF).astype(np.uint16)])


def votes(signatures: Mapping[int, Array], asked: Collection[int]) -> dict[int, Counter[int]]:
    """For each photo that is asked about: how many of its landmarks are most like one in each other photo, and
    agree on how that photo is turned and zoomed.

    Sorting by the leading bits brings alike landmarks together, unless they differ just there. So it sorts anew with
    other bits in the lead.
    """
    words = np.concatenate(list(signatures.values()))
    columns = np.hstack([each.T[:8].copy() for each in signatures.values()])
    sizes = [len(each) for each in signatures.values()]
    owners = np.repeat(np.array(list(signatures), np.int32), sizes)
    halves, asked_rows = (
        words[:, :8].view(np.uint64),
        np.flatnonzero(np.repeat([e in asked for e in signatures], sizes)),
    )
    fewest, nearest = np.full(len(words), MOST_DIFFERENT_BITS + 1, np.uint8), np.zeros(len(words), np.int32)
    # Only landmarks that share about this many leading bits with an asked one can come to lie beside it.
    leading_bits = max(16, len(words).bit_length() - 1)
    for lead in range(ORDERS):
        keys = columns[lead].astype(np.uint32) << 16 | columns[(lead + 1) % 8]
        is_wanted, starts = np.zeros(1 << leading_bits, bool), keys >> (32 - leading_bits)
        is_wanted[starts[asked_rows]] = True
        rows = np.flatnonzero(is_wanted.take(starts))
        rows = rows[keys[rows].argsort()]
        low, high, owner = halves[rows, 0], halves[rows, 1], owners[rows]
        for gap in range(1, NEIGHBOURS + 1):
            bits = np.bitwise_count(low[gap:] ^ low[:-gap]) + np.bitwise_count(high[gap:] ^ high[:-gap])
            close = np.flatnonzero((bits <= MOST_DIFFERENT_BITS) & (owner[gap:] != owner[:-gap]))
            for own, other in ((close, close + gap), (close + gap, close)):
                is_nearer = bits[close] < fewest[rows[own]]
                fewest[rows[own[is_nearer]]] = bits[close[is_nearer]]
                nearest[rows[own[is_nearer]]] = rows[other[is_nearer]]
    matched = asked_rows[fewest[asked_rows] <= MOST_DIFFERENT_BITS]
    changes = words[matched, 8:] - words[nearest[matched], 8:]
    pairs, group = np.unique(owners[matched].astype(np.int64) << 32 | owners[nearest[matched]], return_inverse=True)
    most = np.zeros(len(pairs), int)
    for shift in np.array([(0, 0), (0, 1), (1, 0), (1, 1)], np.uint16) << 11:  # so that no bin's edge parts a peak
        bins, numbers = np.unique(group * 256 + ((changes + shift) >> 12) @ (16, 1), return_counts=True)
        np.maximum.at(most, bins // 256, numbers)
    counts = defaultdict[int, Counter[int]](Counter)
    for pair, number in zip(pairs.tolist(), most.tolist(), strict=True):
        counts[pair >> 32][pair & 0xFFFFFFFF] = number
    return counts
