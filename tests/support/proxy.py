"""A TCP proxy in front of one of the tests' own servers, which can stall or cut."""

import select
import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Proxy:
    """While `stalled`, it accepts connections and passes nothing on. `stall_after` is
    text that it still passes to the server, and then stalls."""

    def __init__(self, url):
        self._port = urlsplit(url).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        own_port = self._listener.getsockname()[1]
        self.url = url.replace(f":{self._port}/", f":{own_port}/")
        self.stalled = False
        self.stall_after = None
        self.sent = []
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stopped.set()
        self._thread.join()

    def _serve(self):
        peers, clients = {}, set()
        while not self._stopped.is_set():
            watched = [self._listener, *([] if self.stalled else peers)]
            for ready in select.select(watched, [], [], 0.02)[0]:
                if ready is self._listener:
                    client, _ = ready.accept()
                    server = socket.create_connection(("127.0.0.1", self._port))
                    peers |= {client: server, server: client}
                    clients.add(client)
                elif ready in peers and not self.stalled:
                    self._pass_on(ready, peers, ready in clients)
        for each in [self._listener, *peers]:
            each.close()

    def _pass_on(self, source, peers, is_client):
        with suppress(OSError):
            if data := source.recv(1 << 16):
                if is_client:
                    self.sent.append(data)
                    if self.stall_after and self.stall_after in data:
                        self.stalled, self.stall_after = True, None
                return peers[source].sendall(data)
        other = peers.pop(source)
        del peers[other]
        source.close()
        other.close()
