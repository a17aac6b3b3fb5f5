"""A small server that answers as Home Assistant does, and can be slow or wrong."""

import copy
import json
import socket
import threading
from contextlib import contextmanager, suppress

from websockets import ConnectionClosed
from websockets.sync import server

from assistant.install import relay
from assistant.tools.home import link
from tests.home import furniture

_STATES = {"turn_on": "on", "turn_off": "off", "lock": "locked", "unlock": "unlocked"} | {
    "open_cover": "open",
    "close_cover": "closed",
    "stop_cover": "open",
    "start": "cleaning",
    "return_to_base": "returning",
}


def leave_link(paths, socket, url="http://127.0.0.1:8123", token=furniture.TOKEN, room=""):
    """The files that `assistant link` writes."""
    link.folder(paths).mkdir(exist_ok=True)
    linked = link.Link(url=url, socket=socket, room=room, relayed=True)
    link.link_file(paths).write_text(linked.model_dump_json())
    link.token_file(paths).write_text(token)
    link.token_file(paths).chmod(0o600)


@contextmanager
def relaying(path, url, token=furniture.TOKEN):
    """What the link's unit does, in a thread."""

    def serve():
        with suppress(OSError):
            relay.serve(listener, url, token)

    with socket.create_server(str(path), family=socket.AF_UNIX) as listener:
        threading.Thread(target=serve, daemon=True).start()
        try:
            yield
        finally:
            listener.shutdown(socket.SHUT_RDWR)
            path.unlink()


class StandIn:
    def __init__(self):
        self.reset()

    def reset(self, odd=False):
        self.furniture = furniture.THINGS | (furniture.ODD_THINGS if odd else {})
        self.entries, self.devices = {}, []
        self.heard, self.silent_at, self.garbled, self.token = [], None, False, furniture.TOKEN
        self.visits, self.logins = 0, 0
        self.things = {
            key: {"state": state, **copy.deepcopy(more), "friendly_name": names[0]}
            for key, (names, _, state, more) in self.furniture.items()
        }
        for name, members in furniture.SCENES.items():
            scene = {"state": "unknown", "friendly_name": name, "entity_id": list(members)}
            self.things[f"scene.{name.lower()}"] = scene

    def states(self):
        return copy.deepcopy(self.things)

    @contextmanager
    def serving(self, **options):
        """On a free port of the loopback, which it gives."""
        with server.serve(self._talk, "127.0.0.1", 0, **options) as running:
            threading.Thread(target=running.serve_forever, daemon=True).start()
            yield running.socket.getsockname()[1]

    def _talk(self, connection):
        self.visits += 1
        with suppress(ConnectionClosed):
            greeting = {"type": "auth_required", "ha_version": "2026.2.3"}
            connection.send("<html>" if self.garbled else json.dumps(greeting))
            token = json.loads(connection.recv())["access_token"]
            self.logins += 1
            if token != self.token:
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
                return {key: self._entry(key) for key in message["entity_ids"]}
            case "config/device_registry/list":
                return self.devices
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

    def _entry(self, key):
        if not (unique := furniture.UNIQUE_IDS.get(key, key)):
            return None
        names, room, _, _ = self.furniture.get(key, ([], None, None, None))
        exposure = {"conversation": {"should_expose": key not in furniture.UNEXPOSED}}
        return {
            "unique_id": unique,
            "aliases": names[1:],
            "area_id": room,
            "options": {} if key in furniture.UNDECIDED else exposure,
        } | self.entries.get(key, {})

    def _call(self, domain, service, data):
        self.things |= data.get("entities", {})
        for key in set(data.get("entity_id", ())) - furniture.DEAF:
            thing = self.things[key]
            if domain == "scene":
                thing["state"] = str(len(self.heard))
                for member, state in furniture.SCENES[thing["friendly_name"]].items():
                    self.things[member]["state"] = state
                continue
            state = _STATES.get(service, thing["state"])
            thing["state"] = "heat" if (domain, state) == ("climate", "on") else state
            if "brightness_pct" in data:
                thing["brightness"] = round(data["brightness_pct"] * 2.55)
            ranged = thing["state"] == "heat_cool"
            taken = ["target_temp_low", "target_temp_high"] if ranged else ["temperature"]
            thing |= {name: data[name] for name in ("hs_color", *taken) if name in data}
