"""Ranking a folder of records, beside just playing their moves."""

import statistics
import tempfile
import time
from pathlib import Path

import solitaire_widget as sw


def played(kind, deal):
    game = kind(deal)
    while game.status != "over":
        game.start()
        move = sw.players.steady(game.view())
        game.play(move) if move else game.done()
    return game


def just_play(games):
    for kind, deal, moves in games:
        game = kind(deal)
        for move in moves:
            if game.status != "playing":
                game.start()
            game.play(move)
        game.done()


def seconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


if __name__ == "__main__":
    for kind in (sw.Klondike, sw.Universe):
        games = [played(kind, deal) for deal in range(1, 1001)]
        moves = [(kind, game.deal, [str(entry.move) for entry in game.history]) for game in games]
        with tempfile.TemporaryDirectory() as folder:
            for copy in range(10):
                Path(folder, str(copy)).mkdir()
                for game in games:
                    game.player_name = f"Player {copy}"  # or they would count once
                    Path(folder, str(copy), f"{game.deal}.json").write_text(game.to_json())
            first = Path(folder, "0")
            assert len(sw.leaderboard(first).rows) == 1000
            runs = [(seconds(just_play, moves), seconds(sw.leaderboard, first)) for _ in range(3)]
            playing, ranking = map(statistics.median, zip(*runs, strict=True))
            tenfold = seconds(sw.leaderboard, folder)
        print(
            f"{kind.__name__}: playing 1,000 games {playing:.2f} s; ranking them {ranking:.2f} s"
            f" ({ranking / playing:.2f} ×);"
            f" ranking 10,000 {tenfold:.1f} s ({tenfold / ranking:.1f} ×)"
        )
