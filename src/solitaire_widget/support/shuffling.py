"""A shuffle that Python and Numba can both run, so that both get the same samples."""

_PRIME, _MULTIPLIER = 2**31 - 1, 48_271


def shuffled(cards: bytes, seed: int, sample: int) -> list[int]:
    """`seed` is below 2 ** 32. Every number stays within 63 bits."""
    order, state = [card + 0 for card in cards], (seed + sample * 1_234_567_891) % _PRIME
    for _ in range(3):  # squaring makes the states of neighbouring samples unrelated
        state = (state * state + 12_345) % _PRIME
        state ^= state >> 13
    state = state % (_PRIME - 1) + 1
    for last in range(len(order) - 1, 0, -1):
        state = state * _MULTIPLIER % _PRIME
        other = state % (last + 1)
        order[last], order[other] = order[other], order[last]
    return order
