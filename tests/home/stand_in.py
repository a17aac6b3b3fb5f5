"""A small server that answers as Home Assistant does, and can be slow or wrong."""

import copy
import json
import threading
from contextlib import contextmanager, suppress

from websockets import ConnectionClosed
from websockets.sync import server

from assistant.tools.home import link
from tests.home import furniture

_STATES = {"turn_on": "on", "turn_off": "off", "lock": "locked", "unlock": "unlocked"} | {
    "open_cover": "open",
    "close_cover": "closed",
    "start": "cleaning",
    "return_to_base": "returning",
}


def leave_link(paths, socket, url="http://127.0.0.1:8123", token=furniture.TOKEN, room=""):
    """The files that `assistant link` writes."""
    link.folder(paths).mkdir(exist_ok=True)
    link.link_file(paths).write_text(link.Link(url=url, socket=socket, room=room).model_dump_json())
    link.token_file(paths).write_text(token)
    link.token_file(paths).chmod(0o600)


class StandIn:
    def __init__(self):
        self.reset()

    def reset(self):
        self.heard, self.silent_at, self.garbled, self.token = [], None, False, furniture.TOKEN
        self.things = {
            key: {"state": state, **copy.deepcopy(more), "friendly_name": names[0]}
            for key, (names, _, state, more) in furniture.THINGS.items()
        }
        for name, members in furniture.SCENES.items():
            scene = {"state": "unknown", "friendly_name": name, "entity_id": list(members)}
            self.things[f"scene.{name.lower()}"] = scene

    def states(self):
        return copy.deepcopy(self.things)

    @contextmanager
    def serving(self, path=None, **options):
        """On a Unix socket, or else on a free port of the loopback."""
        start = server.unix_serve if path else server.serve
        with start(self._talk, *([str(path)] if path else ["127.0.0.1", 0]), **options) as running:
            threading.Thread(target=running.serve_forever, daemon=True).start()
            yield running.socket.getsockname()

    def _talk(self, connection):
        with suppress(ConnectionClosed):
            greeting = {"type": "auth_required", "ha_version": "2026.2.3"}
            connection.send("<html>" if self.garbled else json.dumps(greeting))
            if json.loads(connection.recv())["access_token"] != self.token:
                return connection.send(json.dumps({"type": "auth_invalid"}))
            connection.send(json.dumps({"type": "auth_ok"}))
            for message in map(json.loads, connection):
                self.heard.append(message)
                if message["type"] != self.silent_at:
                    answer = {"id": message["id"], "success": True, "result": self._result(message)}
                    connection.send(json.dumps(answer))

    def _result(self, message):
        match message["type"]:
            case "get_states":
                return [
                    {"entity_id": key, "state": thing["state"], "attributes": thing}
                    for key, thing in self.things.items()
                ]
            case "get_config":
                return {"unit_system": {"temperature": "°C"}}
            case "config/entity_registry/get_entries":
                return dict.fromkeys(message["entity_ids"]) | {
                    key: {
                        "aliases": names[1:],
                        "area_id": room,
                        "options": {
                            "conversation": {"should_expose": key not in furniture.UNEXPOSED}
                        },
                    }
                    for key, (names, room, _, _) in furniture.THINGS.items()
                }
            case "config/area_registry/list":
                return [
                    {"area_id": n, "name": n, "aliases": a, "floor_id": furniture.FLOORS.get(n)}
                    for n, a in furniture.ROOM_ALIASES.items()
                ]
            case "config/floor_registry/list":
                return [{"floor_id": name, "name": name} for name in furniture.FLOORS.values()]
            case "call_service":
                self._call(message["domain"], message["service"], message["service_data"])
        return []

    def _call(self, domain, service, data):
        self.things |= data.get("entities", {})
        for key in data.get("entity_id", ()):
            thing = self.things[key]
            if domain == "scene":
                for member, state in furniture.SCENES[thing["friendly_name"]].items():
                    self.things[member]["state"] = state
                continue
            state = _STATES.get(service, thing["state"])
            thing["state"] = "heat" if (domain, state) == ("climate", "on") else state
            if "brightness_pct" in data:
                thing["brightness"] = round(data["brightness_pct"] * 2.55)
            if "color_name" in data:
                thing["hs_color"] = {"red": [0, 100], "blue": [240, 100]}[data["color_name"]]
            thing |= {name: data[name] for name in ("temperature",) if name in data}
