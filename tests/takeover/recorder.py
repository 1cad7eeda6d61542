"""An HTTP proxy in front of moto that notes the writes of either provider."""

import http.client
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

_READS = ("Describe", "Get", "List", "Head", "Search", "BatchGet", "GET ", "HEAD ")


class Recorder(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, moto):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.moto, self.url, self.writes = urlsplit(moto).netloc, f"http://127.0.0.1:{self.server_port}", []
        threading.Thread(target=self.serve_forever, daemon=True).start()


class _Relay(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def _relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        service = re.search(r"/([\w-]+)/aws4_request", self.headers["Authorization"])[1]
        [action] = parse_qs(body.decode(errors="replace")).get("Action") or [
            self.headers.get("X-Amz-Target", "").rpartition(".")[2]
        ]
        action = action or f"{self.command} {self.path}"
        if not action.startswith(_READS) and not action.endswith("/describe"):
            self.server.writes.append(f"{service} {action}")
        upstream = http.client.HTTPConnection(self.server.moto)
        upstream.request(self.command, self.path, body, {k: v for k, v in self.headers.items() if k != "Expect"})
        reply = upstream.getresponse()
        payload = reply.read()
        self.send_response_only(reply.status)
        for name, value in reply.getheaders():
            if name.lower() not in ("content-length", "transfer-encoding", "connection"):
                self.send_header(name, value)
        self.send_header("Content-Length", len(payload))
        self.end_headers()
        self.wfile.write(payload)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = _relay
