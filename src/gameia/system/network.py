"""This machine on its networks."""

import re
import socket
import sys

VIRTUAL = r"docker|br-|veth|virbr|vmnet|vbox|tun|tap|wg|utun|tailscale|vmware|virtualbox|wsl"


def own_addresses() -> list[str]:
    """Its IPv4 addresses, the likeliest for a classroom first. Nothing is sent to find them."""
    import psutil

    is_up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (
            entry.address.startswith("169.254."),
            bool(re.search(VIRTUAL, name.lower())),
            entry.address,
        )
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in is_up and entry.family == socket.AF_INET and not entry.address.startswith("127.")
    ]
    return [address for *_, address in sorted(found, key=lambda entry: entry[:2])]


def most_connections() -> int:
    """How many a server can hold open at once."""
    if sys.platform == "win32":
        return 500  # `select` takes 512 sockets
    import resource

    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return 1000 if files == resource.RLIM_INFINITY else max(8, min(1000, files - 50))
