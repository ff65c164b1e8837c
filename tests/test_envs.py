import random
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import solitaire_widget as sw
import solitaire_widget.envs
from tests.own_games import defined

both = pytest.mark.parametrize("name", ["Klondike", "Universe"])


def make(name, **options):
    return gymnasium.make(f"Solitaire/{name}-v0", **options)


@both
@pytest.mark.png
def test_check_env_has_no_complaint(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(name, render_mode="ansi").unwrapped)


@both
def test_an_episode_is_the_game_that_simulate_plays(name):
    env, rewards, is_over = make(name), 0, False
    table = env.unwrapped
    _, info = env.reset(options={"deal": 7})
    while not is_over:
        assert np.array_equal(info["action_mask"], env.get_wrapper_attr("action_masks")())
        allowed = {table.moves[action] for action in np.flatnonzero(info["action_mask"])}
        assert allowed == {*table.game.legal_moves(), None}
        action = table.moves.index(sw.players.steady(table.game.view()))
        observation, reward, is_over, _, info = env.step(action)
        assert observation in env.observation_space
        rewards += reward
    assert [rewards] == sw.simulate(getattr(sw, name), "steady", [7]).scores


@both
@pytest.mark.parametrize("mode", ["ansi", "svg"])
def test_no_hidden_card_is_in_an_observation_or_a_rendering(name, mode):
    table = make(name, timed=False, render_mode=mode).unwrapped
    table.reset(seed=1)
    for _ in range(70):
        real, seen = table.game, []
        for seed in (1, 2):
            table.game = real.view().sample(random.Random(seed))
            seen.append((table._observe(), table.render()))
        table.game = real
        assert data_equivalence(*seen) and data_equivalence(seen[0][0], table._observe())
        table.step(table.moves.index(sw.players.greedy(real.view())))


def test_a_seed_picks_the_deal_and_an_observation_shows_it():
    env = make("Klondike")
    first, again, other = (env.reset(seed=seed)[0] for seed in (1, 1, 2))
    assert data_equivalence(first, again) and not data_equivalence(first, other)
    observation, _ = env.reset(options={"deal": 7})
    assert observation["columns"][1][:3].tolist() == [53, 43, 0]  # hidden, J♥, nothing


def test_a_refused_action_costs_only_its_time():
    env = make("Klondike")
    env.reset(options={"deal": 7})
    observation, reward, _, _, info = env.step(env.unwrapped.moves.index("QD>6"))
    assert reward == 0 and observation["time_left"] < 1 and "alternate" in info["refusal"]
    with pytest.raises(ValueError, match="from 0 to 417"):
        env.step(-1)


def test_without_gymnasium_the_import_says_how_to_install_it():
    code = "import sys; sys.modules['gymnasium'] = None; import solitaire_widget.envs"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install gymnasium" in ran.stderr


@both
@pytest.mark.png
def test_rgb_array_gives_frames_of_one_size(name):
    env = make(name, render_mode="rgb_array")  # as Stable-Baselines3's make_vec_env does
    _, info = env.reset(options={"deal": 5})
    first = env.render()
    for _ in range(12):
        *_, info = env.step(info["action_mask"].argmax())
    last = env.render()
    assert (first.shape, first.dtype) == (last.shape, np.uint8) and (first != last).any()


def test_rgb_array_needs_its_libraries_only_to_render(monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    env = make("Universe", render_mode="rgb_array")
    env.reset()
    with pytest.raises(ModuleNotFoundError, match="pip install resvg-py"):
        env.render()


def test_done_can_be_masked_while_a_move_is_left():
    env = make("Universe", mask_done=True)
    env.action_space.seed(1)
    (_, info), is_over = env.reset(seed=1), False
    while not is_over:
        assert not env.unwrapped.action_masks()[-1]
        _, _, is_over, _, info = env.step(env.action_space.sample(mask=info["action_mask"]))
    assert env.unwrapped.game.round == 5 and info["action_mask"].tolist()[-2:] == [0, 1]


@pytest.mark.pool
def test_a_game_from_a_notebook_runs_in_spawned_workers():
    name = solitaire_widget.envs.register(defined("Spider"))
    workers = gymnasium.make_vec(name, 2, "async", vector_kwargs={"context": "spawn"})
    try:
        before, info = workers.reset(seed=1)
        actions = info["action_mask"].argmax(axis=1)
        after, *_, info = workers.step(actions)
    finally:
        workers.close()
    assert "refusal" not in info and (after["piles"] != before["piles"]).any(axis=(1, 2)).all()
    assert before["unseen"].sum(axis=1).tolist() == [94, 94]


def test_each_of_two_equal_cards_has_an_action_of_its_own():
    env = gymnasium.make(solitaire_widget.envs.register(defined("Spider"))).unwrapped
    _, info = env.reset(options={"deal": 3})
    legal = env.game.legal_moves()
    assert any(move.source for move in legal) and info["action_mask"].sum() == len(legal) + 1


@pytest.mark.filterwarnings("error")
def test_a_cell_that_registers_a_game_can_be_run_again():
    # The extra space gives a second class with the same name, as running its cell again does.
    for golf in (defined("Golf"), defined("Golf", "class Golf", "class  Golf")):
        env = gymnasium.make(solitaire_widget.envs.register(golf)).unwrapped
        env.reset(seed=1)
        assert type(env.game) is golf
