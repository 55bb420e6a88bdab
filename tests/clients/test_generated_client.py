"""Plays with the client that openapi-python-client makes of openapi.yaml.

`.ci/clients` generates the client, and takes `server_url` from docs/clients.md.
"""

from collections.abc import Iterator
from enum import Enum
from typing import cast

import pytest

from baseball_client import AuthenticatedClient, Client, models
from baseball_client.api.coach import solve
from baseball_client.api.games import create_game, make_guess
from baseball_client.api.players import create_player, get_profile
from baseball_client.api.rooms import create_room, get_room, join_room, start_room
from baseball_client.api.server import get_spec


@pytest.fixture
def client(server_url: str) -> Iterator[Client]:
    with Client(server_url, raise_on_unexpected_status=True) as client:
        yield client


def test_each_enum_has_one_type() -> None:
    types = [getattr(models, name) for name in models.__all__]
    enums = {kind.__name__ for kind in types if issubclass(kind, Enum)}
    of_rooms = {"Level", "Listing", "Mode", "Start"}
    of_records = {"KindFilter", "LeagueKind", "RankBy", "ResultsListing"}
    of_coach = {"FactKind", "RiddleLevel"}
    assert enums == {"Length", "Zero"} | of_rooms | of_records | of_coach


def test_none_is_sent_as_null_and_means_absent(client: Client) -> None:
    body = models.NewGame(length=None, zero=None)
    assert body.to_dict() == {"length": None, "zero": None}
    game = create_game.sync(client=client, body=body)
    assert isinstance(game, models.Game)
    assert (game.length, game.zero) == (models.Length(3), models.Zero.ANYWHERE)


def test_the_spec_can_be_downloaded(client: Client) -> None:
    spec = get_spec.sync(client=client)
    assert isinstance(spec, str)
    assert spec.startswith("openapi: ")


def test_a_race_is_played_to_its_end(client: Client, server_url: str) -> None:
    options = models.NewRoom(
        mode=models.Mode.RACE,
        start=models.Start.HOST,
        length=models.Length(4),
        zero=models.Zero.NEVER,
        secret="7415",
    )
    room = create_room.sync(client=client, body=options)
    assert isinstance(room, models.CreatedRoom)
    mina, jun = (join(client, room.code, name) for name in ["민아", "Jun"])

    early = make_guess.sync(mina.id, client=client, body=models.Guess("1234"))
    assert isinstance(early, models.Problem)
    assert early.code == "not_started"

    with AuthenticatedClient(server_url, token=room.host_key) as host:
        assert isinstance(start_room.sync(room.code, client=host), models.Room)
    assert guess(client, jun, "7415").solved
    attempts = follow_the_solver(client, mina)

    end = get_room.sync(room.code, client=client)
    assert isinstance(end, models.Room)
    assert end.status == "finished"
    assert [(p.name, p.rank, p.attempts, p.secret) for p in end.players] == [
        ("민아", 2, attempts, "7415"),
        ("Jun", 1, 1, "7415"),
    ]


def test_a_game_counts_in_the_profile(client: Client, server_url: str) -> None:
    player = create_player.sync(client=client, body=models.Naming("Mina"))
    assert isinstance(player, models.ProfileWithKey)
    game = create_game.sync(client=client, body=models.NewGame(), player_key=player.key)
    assert isinstance(game, models.Game)
    attempts = follow_the_solver(client, game)

    with AuthenticatedClient(
        server_url, token=player.key, prefix="", auth_header_name="Player-Key"
    ) as mina:
        profile = get_profile.sync(client=mina)
    assert isinstance(profile, models.Profile)
    assert [result.attempts for result in profile.results] == [attempts]


def join(client: Client, code: str, name: str) -> models.Game:
    # The generator types an optional key as a required one.
    keyless = cast(AuthenticatedClient, client)
    game = join_room.sync(code, client=keyless, body=models.Join(name))
    assert isinstance(game, models.Game)
    return game


def guess(client: Client, game: models.Game, code: str) -> models.GuessResult:
    result = make_guess.sync(game.id, client=client, body=models.Guess(code))
    assert isinstance(result, models.GuessResult)
    return result


def follow_the_solver(client: Client, game: models.Game) -> int:
    """Returns the number of attempts that the win took."""
    history: list[models.PositionTurn] = []
    while True:
        # A reply's enums fit a request only because both have the same types.
        position = models.Position(length=game.length, zero=game.zero, history=history)
        hint = solve.sync(client=client, body=position)
        assert isinstance(hint, models.Solution)
        result = guess(client, game, hint.guess)
        if result.solved:
            return result.attempt
        history.append(models.PositionTurn(hint.guess, result.ball, result.strike))
