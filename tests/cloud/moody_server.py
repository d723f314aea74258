"""As much of the JSON API as Savelens uses, on loopback, with the misbehaviour that a test asks for."""

import base64
import copy
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

import google_crc32c


def checksum(content):
    return base64.b64encode(google_crc32c.value(bytes(content)).to_bytes(4, "big")).decode()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def serve(self):
        url = urlsplit(self.path)
        self.query = dict(parse_qsl(url.query))
        self.name = unquote(url.path.partition("/o/")[2]) or self.query.get("name", "")
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(copy.copy(self))
        self.mood = self.server.mood(self)
        if isinstance(self.mood, int):
            return self.reply(self.mood, {"error": {"message": "As the test asked"}})
        if self.name.endswith("/compose"):
            return self.compose(self.name.removesuffix("/compose"))
        if url.path.endswith(("/b/models", "/testPermissions")):
            return self.reply(200, self.server.policies)
        return {"GET": self.get, "POST": self.begin_upload, "PUT": self.take_chunk, "DELETE": self.remove}[
            self.command
        ]()

    do_GET = do_POST = do_PUT = do_DELETE = serve

    def reply(self, status, body=b"", headers=()):
        body = json.dumps(body).encode() if isinstance(body, dict) else body
        self.close_connection = self.mood == "drop"
        if self.mood == "drop" and self.command != "GET":
            return
        self.send_response(status)
        for header in (("Content-Length", len(body)), *headers):
            self.send_header(*header)
        self.end_headers()
        self.server.sent += len(body)
        self.wfile.write(body[: len(body) // 2] if self.mood == "drop" else body)

    def describe(self, name):
        content = self.server.objects[name]
        facts = {"name": name, "size": str(len(content)), "generation": str(self.server.generation)}
        facts["metadata"] = self.server.metadata.get(name, {})
        return facts | ({"crc32c": checksum(content)} if self.command == "PUT" or self.name else {})

    def get(self):
        if not self.name:
            return self.list_page()
        generation = str(self.server.generation)
        if self.name not in self.server.objects or self.query.get("generation", generation) != generation:
            return self.reply(404)
        if "alt" not in self.query:
            return self.reply(200, self.describe(self.name))
        if not self.path.startswith("/download/"):
            return self.reply(303)
        content = self.server.objects[self.name]
        if self.mood == "ignore range":
            return self.reply(200, content)
        first, last = map(int, self.headers["Range"].removeprefix("bytes=").split("-"))
        return self.reply(206, content[first : last + 1], [("Content-Range", f"bytes {first}-{last}/{len(content)}")])

    def list_page(self):
        """One entry on every second page, and none on the others."""
        prefix = self.query.get("prefix", "")
        inside = (name.removeprefix(prefix) for name in list(self.server.objects) if name.startswith(prefix))
        entries = sorted({prefix + "".join(name.partition("/")[:2]) for name in inside})
        number = int(self.query.get("pageToken", 0))
        page = {"nextPageToken": str(number + 1)} if number + 1 < 2 * len(entries) else {}
        if number % 2:
            entry = entries[number // 2]
            page |= (
                {"prefixes": [entry]} if entry.endswith("/") and entry != prefix else {"items": [self.describe(entry)]}
            )
        return self.reply(200, page)

    def begin_upload(self):
        assert self.query["ifGenerationMatch"] == "0"
        self.server.uploads[self.name] = (bytearray(), json.loads(self.body)["crc32c"])
        self.server.finished.discard(self.name)
        return self.reply(200, headers=[("Location", f"http://elsewhere.invalid{self.path}")])

    def take_chunk(self):
        received, expected = self.server.uploads[self.name]
        if self.name in self.server.finished:
            return self.reply(200, self.describe(self.name))
        part, total = self.headers["Content-Range"].removeprefix("bytes ").split("/")
        if part != "*":
            assert int(part.split("-")[0]) == len(received)
            received += self.body[: len(self.body) // 2] if self.mood == "take half" else self.body
        if len(received) < int(total):
            return self.reply(308, headers=[("Range", f"bytes=0-{len(received) - 1}")] if received else [])
        if self.mood == "flip a bit":
            received[0] ^= 1
        if checksum(received) != expected:
            return self.reply(400, {"error": {"message": "The checksum does not match"}})
        if self.name in self.server.objects:
            return self.reply(412)
        self.server.objects[self.name] = bytes(received)
        self.server.finished.add(self.name)
        return self.reply(200, self.describe(self.name))

    def compose(self, name):
        assert self.query["ifGenerationMatch"] == "0"
        if name in self.server.objects:
            return self.reply(412)
        asked = json.loads(self.body)
        parts = [self.server.objects[part["name"]] for part in asked["sourceObjects"]]
        self.server.objects[name] = b"".join(reversed(parts) if self.mood == "swap" else parts)
        self.server.metadata[name] = asked["destination"]["metadata"]
        return self.reply(200, self.describe(name))

    def remove(self):
        del self.server.objects[self.name]
        return self.reply(204)


class MoodyServer(ThreadingHTTPServer):
    """`mood` is given each request, and returns None, a status, or the name of a misbehaviour."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.port = self.server_address[1]
        self.objects, self.uploads, self.requests = {}, {}, []
        self.finished, self.metadata = set(), {}
        self.policies = {"storageClass": "STANDARD", "permissions": ["storage.objects.delete"]}
        self.generation, self.sent = 1, 0
        self.mood = lambda request: None

    def put(self, prefix, files):
        self.objects |= {f"{prefix}/{name}": content for name, content in files.items()}
        return f"gs://models/{prefix}"

    def handle_error(self, *_):
        """Savelens hangs up on a reply that it has had enough of."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
