"""Games under any rules, for property tests."""

from hypothesis import strategies as st

import solitaire_widget as sw

points = st.sampled_from([0, 1, 7, 500, 1_000_000])
klondike_rules = st.builds(
    sw.KlondikeRules,
    draw=st.sampled_from([1, 2, 3]),
    partial_runs=st.booleans(),
    empty_column=st.sampled_from(["any", "king"]),
    take_back=st.booleans(),
    seconds=st.sampled_from([300, 45.5]),
    passes=st.none() | st.integers(1, 3),
    foundation_points=st.just(tuple(range(1, 14))) | st.tuples(*[points] * 13),
    turn_up_points=st.just(3) | points,
    stock_points=st.just(2) | points,
    solved_points=st.just(25) | points,
)
universe_rules = st.builds(
    sw.UniverseRules,
    deck_sizes=st.tuples(*[st.integers(0, 33)] * 5),
    face_down=st.tuples(*[st.booleans()] * 5),
    seconds=st.tuples(*[st.integers(5, 80)] * 5),
    rounds=st.sampled_from([5, 1, 2, 3, 4]),
    wrap=st.sampled_from([True, False]),
    series=st.sampled_from([(3, 6), (1, 2), (2, 9), (8, 30)]),
    base_points=st.just((500, 1000, 1500)) | st.tuples(*[points] * 3),
    star_points=st.just(5000) | points,
    second_points=st.just(500) | points,
    deck_card_points=st.just(500) | points,
)
deals = st.integers(1, 10**20 - 1)
seeds = st.integers(0, 2**32)


@st.composite
def games(draw):
    """A game, and the manual clock that it is on."""
    kind, rules = draw(
        st.sampled_from([(sw.Klondike, klondike_rules), (sw.Universe, universe_rules)])
    )
    clock = sw.ManualClock()
    return kind(draw(deals), rules=draw(rules), timed=draw(st.booleans()), clock=clock), clock


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=5,
)
