"""Lets Schemathesis hold a room's events against openapi.yaml.

Its own run leaves the stream out, because it reads each reply to its end.
"""

from datetime import timedelta

import httpx
import pytest
import schemathesis
from schemathesis.core.failures import Failure


@pytest.fixture(scope="module")
def events(server_url: str) -> str:
    """The stream of a duel, from before its start to its finish."""
    with httpx.Client(base_url=server_url) as api:
        options = {"mode": "duel", "computer": "easy"}
        room = api.post("/rooms", json=options).headers["location"]
        with api.stream("GET", f"{room}/events") as stream:
            joined = api.post(f"{room}/players", json={"name": "민아"})
            api.post(f"{joined.headers['location']}/guesses", json={"guess": "280"})
            text = ""
            for chunk in stream.iter_text():
                text += chunk
                if '"finished"' in text and text.endswith("\n\n"):
                    return text
    pytest.fail("the stream ended before the duel did")


def validate(events: str) -> None:
    response = httpx.Response(
        200,
        headers={"content-type": "text/event-stream"},
        content=events,
        request=httpx.Request("GET", "http://127.0.0.1/rooms/7KQ2MX9D4B/events"),
    )
    response.elapsed = timedelta()
    spec = schemathesis.openapi.from_path("openapi.yaml")
    spec["/rooms/{code}/events"]["GET"].validate_response(response)


def test_every_event_fits_the_spec(events: str) -> None:
    assert events.count("data: ") >= 2
    validate(events)


def test_an_event_that_holds_no_room_does_not(events: str) -> None:
    with pytest.raises(Failure, match="revision"):
        validate(events.replace('"revision":', '"version":', 1))
