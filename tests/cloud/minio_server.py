"""A real MinIO on loopback, and a relay before it that misbehaves as a test asks."""

import copy
import http.client
import io
import os
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import minio
from conftest import KEY, SECRET, free_port

REGION = "eu-test-1"


class Minio:
    def __init__(self, program, folder):
        self.port = free_port()
        variables = {
            "MINIO_ROOT_USER": KEY,
            "MINIO_ROOT_PASSWORD": SECRET,
            "MINIO_SITE_REGION": REGION,
            "HOME": str(folder),
        }
        variables |= dict.fromkeys(["MINIO_UPDATE", "MINIO_BROWSER", "MINIO_CALLHOME_ENABLE"], "off")
        command = [program, "server", "--quiet", "--address", f"127.0.0.1:{self.port}", folder / "data"]
        self.process = subprocess.Popen(
            command, env={"PATH": os.environ["PATH"]} | variables, stdout=subprocess.DEVNULL
        )
        self.client = minio.Minio(f"127.0.0.1:{self.port}", KEY, SECRET, secure=False, region=REGION)

    def __enter__(self):
        for _ in range(600):
            connection = http.client.HTTPConnection("127.0.0.1", self.port)
            try:
                connection.request("GET", "/minio/health/cluster")
                if connection.getresponse().status == 200:
                    self.client.make_bucket("models", REGION)
                    return self
            except OSError:
                pass
            time.sleep(0.1)
        self.__exit__()
        raise RuntimeError("MinIO did not start")

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def put(self, prefix, files):
        for name, content in files.items():
            self.client.put_object("models", f"{prefix}/{name}", io.BytesIO(content), len(content))
        return f"s3://models/{prefix}"

    def files(self, prefix):
        names = [entry.object_name for entry in self.client.list_objects("models", f"{prefix}/", recursive=True)]
        return {name.removeprefix(f"{prefix}/"): self.client.get_object("models", name).data for name in names}


class Relayed(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def serve(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(copy.copy(self))
        mood = self.server.mood(self)
        if isinstance(mood, tuple):
            error = f"<Error><Code>{mood[1]}</Code><Message>As the test asked</Message></Error>"
            return self.reply(mood[0], [], error.encode())
        connection = http.client.HTTPConnection("127.0.0.1", self.server.target)
        connection.request(self.command, self.path, body[:-1] + b"!" if mood == "change a byte" else body, self.headers)
        answer = connection.getresponse()
        content = answer.read()
        self.close_connection = mood == "drop"
        return None if mood == "drop" else self.reply(answer.status, answer.getheaders(), content)

    do_GET = do_POST = do_PUT = do_DELETE = serve

    def reply(self, status, headers, body):
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in ("content-length", "transfer-encoding"):
                self.send_header(name, value)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body)


class Relay(ThreadingHTTPServer):
    """`mood` is given each request, and returns None, a status with S3's code, or the name of a misbehaviour."""

    request_queue_size = 128

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), Relayed)
        self.port, self.target, self.requests = self.server_address[1], target, []
        self.mood = lambda request: None
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, *_):
        """Savelens hangs up on a reply that it has had enough of."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
