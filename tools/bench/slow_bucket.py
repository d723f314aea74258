"""A folder as an S3 bucket on loopback, which answers after 50 ms and gives each connection 50 MB/s.

What is uploaded is forgotten.
"""

import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

LATENCY = 0.05
BYTES_PER_SECOND = 50e6
BLOCK = 512 << 10


def paced(size: int) -> Iterator[tuple[int, int]]:
    """The offset and size of each block, no sooner than the connection would have carried it."""
    start = time.perf_counter()
    for offset in range(0, size, BLOCK):
        time.sleep(max(0, start + min(size, offset + BLOCK) / BYTES_PER_SECOND - time.perf_counter()))
        yield offset, min(BLOCK, size - offset)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SlowBucket"

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def begin(self, status: int, size: int, *headers: tuple[str, str]) -> None:
        time.sleep(LATENCY)
        self.send_response(status)
        for name, value in (("Content-Length", str(size)), ("ETag", '"1"'), *headers):
            self.send_header(name, value)
        self.end_headers()

    def reply(self, status: int, text: str = "") -> None:
        self.begin(status, len(text.encode()))
        self.wfile.write(text.encode())

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        path = self.server.folder / unquote(url.path).split("/", 2)[2]
        if "list-type" in query:
            self.list_folder(query.get("prefix", ""))
        elif path.is_file():
            self.send_file(path)
        else:
            self.reply(404)

    def list_folder(self, prefix: str) -> None:
        entries = [
            f"<Contents><Key>{prefix}{path.name}</Key><Size>{path.stat().st_size}</Size><ETag>1</ETag></Contents>"
            if path.is_file()
            else f"<CommonPrefixes><Prefix>{prefix}{path.name}/</Prefix></CommonPrefixes>"
            for path in sorted((self.server.folder / prefix).glob("*"))
        ]
        self.reply(200, f"<ListBucketResult>{''.join(entries)}</ListBucketResult>")

    def send_file(self, path: Path) -> None:
        total = path.stat().st_size
        first, last = map(int, self.headers.get("Range", f"bytes=0-{total - 1}").removeprefix("bytes=").split("-"))
        self.begin(
            206 if "Range" in self.headers else 200,
            last + 1 - first,
            ("Content-Range", f"bytes {first}-{last}/{total}"),
        )
        self.server.sent.append(last + 1 - first)
        with path.open("rb") as file:
            for offset, size in paced(last + 1 - first):
                self.connection.sendfile(file, first + offset, size)

    def do_PUT(self) -> None:
        for _, size in paced(int(self.headers["Content-Length"])):
            self.rfile.read(size)
        self.reply(200)

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.reply(200, "<Result><UploadId>1</UploadId><ETag>1</ETag></Result>")


class SlowBucket(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.endpoint = f"http://127.0.0.1:{self.server_address[1]}"
        self.sent: list[int] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A client hangs up on what it has fetched ahead in vain."""

    def environment(self) -> dict[str, str]:
        """Leads Savelens here, and keeps the user's own keys out of it."""
        return {
            "AWS_ENDPOINT_URL_S3": self.endpoint,
            "AWS_IGNORE_CONFIGURED_ENDPOINT_URLS": "false",
            "AWS_PROFILE": "default",
            "AWS_ACCESS_KEY_ID": "bench",
            "AWS_SECRET_ACCESS_KEY": "bench",
            "AWS_SESSION_TOKEN": "",
        }
