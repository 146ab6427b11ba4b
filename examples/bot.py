#!/usr/bin/env python3
"""Plays a battle of Brick Conquest through the protocol in docs/protocol.md.

    python3 bot.py http://127.0.0.1:8620                 against the computer
    python3 bot.py 'http://HOST/battle/ID#invite=...'    against whoever sent the link
    python3 bot.py 'http://HOST/battle/ID#seat=...'      in a seat that you already have

It needs only the standard library. To make it play better, change `merit`.
"""

import base64
import json
import math
import secrets
import socket
import ssl
import struct
import sys
import time
import urllib.error
import urllib.parse
import urllib.request


def merit(order, flags):
    """Attack when possible, otherwise march on the nearest flag, otherwise pass."""
    if order["order"] == "attack":
        return 1000 + len(order["aims"])
    if order["order"] in ("deploy", "move"):
        return -min(math.dist(order["to"]["at"], flag) for flag in flags)
    return -1000 if order["order"] == "end-activation" else -2000


def play(link):
    """Takes a seat, and gives orders until the battle is over."""
    battle = take_seat(link)
    print(f"Watch at {link.scheme}://{link.netloc}/battle/{battle['id']}", flush=True)
    wire = WebSocket(link, f"/api/battles/{battle['id']}/socket")
    wire.send({"type": "hello", "seat": battle["seat"]})
    while True:
        message = wire.receive()
        if message["type"] == "welcome":
            seats, field = message["brief"]["seats"], message["brief"]["field"]
            if not seats:
                sys.exit("That is no seat of this battle.")
            if message["brief"]["lobby"]:
                continue
            flags = field["objectives"] or [[field["width"] / 2, field["depth"] / 2]]
        if message["type"] in ("welcome", "update"):
            now = message["now"]
            if now["turn"] is None:
                return print(f"The battle is over. The bot played {seats[0]}.")
        elif message["type"] == "answer" and "offers" in message["answer"]:
            # The id was the version, so offers for a position that has passed can be told.
            if message["id"] == now["version"]:
                order = max(message["answer"]["offers"], key=lambda it: merit(it, flags))
                wire.send({"id": 0, "type": "order", "version": now["version"], "order": order})
            continue
        elif message["type"] != "refused" or message["problem"]["code"] == "stale":
            continue
        elif message["problem"]["code"] == "too-fast":
            time.sleep(0.2)
        else:
            sys.exit(message["problem"]["message"]["en"])
        if now["turn"] in seats:
            wire.send({"id": now["version"], "type": "offers"})


def take_seat(link):
    """Uses the link's seat or invitation, or without one starts a battle against the computer."""
    battle, given = link.path.split("/")[-1], dict(urllib.parse.parse_qsl(link.fragment))
    if "seat" in given:
        return {"id": battle, "seat": given["seat"]}
    if "invite" in given:
        request = {"invite": given["invite"], "seat": secrets.token_hex(16), "army": None}
        return post(link, f"/api/battles/{battle}/join", request)
    muster = {"scenario": "standard", "armies": ["crown", "marches"]}
    request = {"from": {"muster": muster}, "players": ["person", {"computer": "squire"}]}
    return post(link, "/api/battles", request)


def post(link, path, body):
    url, headers = f"{link.scheme}://{link.netloc}{path}", {"Content-Type": "application/json"}
    request = urllib.request.Request(url, json.dumps(body).encode(), headers)
    try:
        with urllib.request.urlopen(request) as answer:
            return json.load(answer)
    except urllib.error.HTTPError as refusal:
        sys.exit(json.load(refusal)["errors"][0]["message"]["en"])


class WebSocket:
    """Just enough of RFC 6455 to carry JSON. A larger program would use a library."""

    TEXT, CLOSE, PING, PONG = 1, 8, 9, 10

    def __init__(self, link, path):
        secure = link.scheme == "https"
        self.line = socket.create_connection((link.hostname, link.port or (443 if secure else 80)))
        if secure:
            tls = ssl.create_default_context()
            self.line = tls.wrap_socket(self.line, server_hostname=link.hostname)
        key = base64.b64encode(secrets.token_bytes(16)).decode()
        self.line.sendall(
            f"GET {path} HTTP/1.1\r\nHost: {link.netloc}\r\nConnection: Upgrade\r\n"
            f"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {key}\r\n\r\n".encode()
        )
        self.incoming = self.line.makefile("rb")
        status = self.incoming.readline().decode().strip()
        if " 101 " not in status:
            raise ConnectionError(f"the socket was refused: {status}")
        while self.incoming.readline().strip():
            pass

    def send(self, message):
        self._write(self.TEXT, json.dumps(message).encode())

    def receive(self):
        text = b""
        while True:
            head, length = self._read(2)
            if length >= 126:
                length = int.from_bytes(self._read(2 if length == 126 else 8), "big")
            kind, last, payload = head & 15, head & 128, self._read(length)
            if kind == self.CLOSE:
                raise ConnectionError("the server closed the socket")
            if kind == self.PING:
                self._write(self.PONG, payload)
            elif kind != self.PONG:
                text += payload
                if last:
                    return json.loads(text)

    def _read(self, count):
        data = self.incoming.read(count)
        if len(data) < count:
            raise ConnectionError("the connection was lost")
        return data

    def _write(self, kind, payload):
        size, mask = len(payload), secrets.token_bytes(4)
        length = bytes([128 | size]) if size < 126 else struct.pack("!BH", 128 | 126, size)
        masked = bytes(byte ^ mask[at % 4] for at, byte in enumerate(payload))
        self.line.sendall(bytes([128 | kind]) + length + mask + masked)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].startswith(("http://", "https://")):
        sys.exit(__doc__)
    try:
        play(urllib.parse.urlsplit(sys.argv[1]))
    except OSError as error:
        sys.exit(f"Cannot play: {error}")
