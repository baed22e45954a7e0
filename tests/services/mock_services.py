"""Plays GitHub, Vercel, Supabase and an npm registry on loopback. Run as a script, with a folder.

The file `token` in the folder is the one login that it accepts, and `granted` ends gh's device login.
"""

import io
import json
import sys
import tarfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode, urlsplit

FOLDER = Path(sys.argv[1])
PACKAGE = {"name": "vercel", "version": "99.0.0", "bin": {"vercel": "vercel"}}
PROGRAM = '#!/bin/sh\n[ "$1" = --version ] && echo 99.0.0 && exit\necho No existing credentials; exit 1\n'
DEVICE = {
    "device_code": "device",
    "user_code": "WDJB-MJHT",
    "verification_uri": "http://github.localhost/login/device",
    "interval": 1,
    "expires_in": 600,
}
LOGGED_IN = {
    "/v1/projects": [],
    "/v2/user": {"user": {"id": "1", "username": "kim", "email": "kim@example.com"}},
    "/graphql": {"data": {"viewer": {"login": "kim"}}},
}


def tarball():
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, text in {"package.json": json.dumps(PACKAGE), "vercel": PROGRAM}.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size, member.mode = len(text), 0o755
            archive.addfile(member, io.BytesIO(text.encode()))
    return packed.getvalue()


class Handler(BaseHTTPRequestHandler):
    def answer(self, path):
        token = (FOLDER / "token").read_text()
        if path == "/vercel":
            version = {**PACKAGE, "dist": {"tarball": f"http://{self.headers['host']}/vercel.tgz"}}
            return 200, {"name": "vercel", "dist-tags": {"latest": "99.0.0"}, "versions": {"99.0.0": version}}
        if path == "/vercel.tgz":
            return 200, tarball()
        if path == "/login/device/code":
            return 200, DEVICE
        if path == "/login/oauth/access_token":
            granted = (FOLDER / "granted").exists()
            return 200, {"access_token": token} if granted else {"error": "authorization_pending"}
        if token in self.headers.get("authorization", ""):
            return 200, LOGGED_IN.get(path, {"login": "kim", "teams": []})
        if path == "/v2/user":
            return 403, {"error": {"code": "forbidden", "message": "Not authorized", "invalidToken": True}}
        return 401, {"message": "Unauthorized" if path.startswith("/v1") else "Bad credentials"}

    def do_GET(self):
        self.rfile.read(int(self.headers.get("content-length", 0)))
        path = urlsplit(self.path).path
        status, body = self.answer(path)
        if path.startswith("/login"):
            kind, raw = "application/x-www-form-urlencoded", urlencode(body).encode()
        else:
            kind, raw = "application/json", body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("content-type", kind)
        self.send_header("content-length", len(raw))
        self.end_headers()
        self.wfile.write(raw)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *arguments):
        pass


with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
