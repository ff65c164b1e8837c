"""Serves the working folder on loopback, and logs the size of each file that it sends."""

import http.server
import sys
from pathlib import Path


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        """Under /redirect, each file but the page is on another origin, as in Canvas's Files."""
        path = self.path.removeprefix("/redirect")
        if path == self.path or path.endswith("/"):
            self.path = path
            super().do_GET()
            return
        self.send_response(302)
        self.send_header("Location", f"http://localhost:{self.server.server_port}{path}?token=1")
        self.end_headers()

    def end_headers(self):
        if self.path.endswith("?token=1"):
            self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def copyfile(self, source, target):
        data = source.read()
        # One write for the whole line, so that two threads cannot mix their lines.
        sys.stdout.write(f"sent {len(data)} {Path(self.path).name}\n")
        sys.stdout.flush()
        target.write(data)

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    http.server.ThreadingHTTPServer(("127.0.0.1", int(sys.argv[-1])), Handler).serve_forever()
