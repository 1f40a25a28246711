"""`wakka serve`, and `wakka run` in its rooms."""

import contextlib
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time

import pytest
from conftest import GAMES, ROOT, WAKKA, eventually, output_of
from PIL import Image
from serving import connect, frame, free_port, health_of, open_websocket, read_to_the_end, running, serving

HELLO_AS_HOST = bytes([0, 1, 1, 1, 1, 0, 1]) + b"A" + bytes([1])
PAGE = ["index.html", "service-worker.js", "manifest.webmanifest", "icon-192.png", "icon-512.png", "preview.png"]


@pytest.fixture
def server(tmp_path):
    (tmp_path / "page").mkdir()
    for name in [*PAGE, "private.txt"]:
        (tmp_path / "page" / name).write_text(f'{name} <meta name="wakka-server" content="" />')
    with serving("--page", tmp_path / "page") as server:
        yield server


@pytest.fixture
def bot(home, tmp_path):
    """Starts `wakka run`, which records under the name given."""
    with contextlib.ExitStack() as stack:

        def start(name, *flags, **variables):
            command = [WAKKA, "run", *flags, "--name", name, "--json", "--record", f"{name}.wakka"]
            return stack.enter_context(running(*command, env=home | variables, cwd=tmp_path))

        yield start


def result_of(process, status=0):
    out, err = process.communicate(timeout=90)
    assert process.returncode == status, err
    return json.loads(out)


def ask(server, request):
    with connect(server) as connection:
        connection.sendall(request.encode())
        return read_to_the_end(connection).decode()


def test_bots_play_versus_in_every_game_and_keep_the_same_replay(server, bot, wakka, tmp_path):
    matches = {}
    for game in GAMES:
        host = bot(game, game, "--versus", "--online", server.url, "--target", 3 if game == "chomper" else 60)
        link = host.stdout.readline().strip()
        assert re.fullmatch(re.escape(server.url) + "/#room=[2-9A-Z]{10}", link)
        matches[game] = [host, bot(f"{game}2", "--join", link, "--strength", "hard")]
    eventually(lambda: health_of(server) == {"rooms": 4, "players": 8})
    for game, players in matches.items():
        first, second = map(result_of, players)
        assert first == second == json.loads(wakka("replay", "verify", f"{game}.wakka", "--json").out)
        assert first["outcome"] == "game_over"
        assert (tmp_path / f"{game}.wakka").read_bytes() == (tmp_path / f"{game}2.wakka").read_bytes()
    eventually(lambda: health_of(server) == {"rooms": 0, "players": 0})


def test_a_race_waits_for_its_players_who_each_play_the_same_game(server, bot):
    host = bot("a", "pocket", "--online", server.url, "--players", 3, "--seed", 7, "--ticks", 12, "--bot", "idle")
    link = host.stdout.readline().strip()
    second = bot("b", "--join", link, "--ticks", 12)
    eventually(lambda: health_of(server)["players"] == 2)
    results = [result_of(each) for each in (bot("c", "--join", link, "--ticks", 12), second, host)]
    assert {(each["seed"], each["ticks"]) for each in results} == {(7, 12)}
    assert results[0]["score"] > results[2]["score"]


def test_a_server_that_is_killed_loses_nobodys_replay(server, bot, wakka):
    host = bot("a", "--versus", "--online", server.url)
    guest = bot("b", "--join", host.stdout.readline().strip())
    eventually(lambda: health_of(server)["players"] == 2)
    time.sleep(4)
    server.kill()
    guest.send_signal(signal.SIGINT)
    for name, result in (("a", result_of(host, 1)), ("b", result_of(guest, -signal.SIGINT))):
        assert result["ticks"] > 60
        assert json.loads(wakka("replay", "verify", f"{name}.wakka", "--json").out) == result


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("run --join {url}/#room=2222222222", 1, "no room with that code"),
        ("run --join 2222222222", 2, "give its whole link"),
        ("run --join {url}/#room=2222", 2, "is no room code"),
        ("run pocket --join {url}/#room=2222222222", 2, "excludes"),
        ("run --versus --online ftp://a", 2, "no server's address"),
        ("run --versus --online {url}/elsewhere", 1, "No Wakka server answers"),
        ("run --versus --online {url} --games 2", 2, "excludes"),
        ("run --online {url} --name ThirteenChars", 2, "at most 12"),
        ("play --online {url} --practice", 2, "excludes"),
        ("serve --port {port}", 1, "cannot listen on '127.0.0.1', port"),
        ("serve --page nowhere", 1, "index.html"),
    ],
)
def test_mistakes_get_their_messages(server, wakka, line, status, message):
    assert message in wakka(*line.format(url=server.url, port=server.port).split(), status=status).err


def test_it_listens_on_loopback_alone_and_stops_when_asked(server):
    assert server.url.startswith("http://127.0.0.1:")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", server.port))
    with open_websocket(server):
        server.terminate()
        assert server.wait(10) == 0


def test_for_a_network_it_prints_its_address_as_a_qr_code_and_links_lead_there(tmp_path, home):
    """In a network of its own, which has nothing but loopback."""
    if subprocess.run(["unshare", "-rn", "true"], check=False).returncode:
        pytest.skip("this machine allows no network namespace")
    script = """ip link set lo up; ip address add 192.168.7.5/24 dev lo; ip route add default dev lo src 192.168.7.5
        timeout 20 "$0" serve --host 0.0.0.0 >server.txt & until [ -s server.txt ]; do sleep 0.1; done
        "$0" run --online localhost >host.txt & until [ -s host.txt ]; do sleep 0.1; done; kill $(jobs -p); wait"""
    output_of("unshare", "-rn", "bash", "-c", script, WAKKA, cwd=tmp_path, env=home, timeout=60)
    first, *lines, _ = (tmp_path / "server.txt").read_text().splitlines()
    assert first == "Wakka is at http://192.168.7.5:1980/"
    assert (tmp_path / "host.txt").read_text().startswith("http://192.168.7.5:1980/#room=")
    picture = Image.new("L", (len(lines[0]), 2 * len(lines)))
    picture.putdata([255 * (sign in light) for line in lines for light in ("█▀", "█▄") for sign in line])
    picture.resize((8 * picture.width, 8 * picture.height), Image.NEAREST).save(tmp_path / "code.png")
    assert "QR-Code:http://192.168.7.5:1980/\n" in output_of("zbarimg", tmp_path / "code.png")


def test_it_serves_only_its_own_files(server):
    page = ask(server, "GET /?from=a-friend HTTP/1.1\r\n\r\n")
    assert page.endswith('index.html <meta name="wakka-server" content="./" />')
    tag = re.search(r"ETag: (\S+)", page)[1]
    assert re.match(r"HTTP/1.1 304.*\r\n\r\n$", ask(server, f"GET / HTTP/1.1\r\nIf-None-Match: {tag}\r\n\r\n"), re.S)
    assert re.match(r"HTTP/1.1 200.*\r\n\r\n$", ask(server, "HEAD /icon-192.png HTTP/1.1\r\n\r\n"), re.S)
    for path in ("/private.txt", "/../page/private.txt", "/%2e%2e/page/index.html", "//index.html", "/rooms/"):
        assert ask(server, f"GET {path} HTTP/1.1\r\n\r\n").startswith("HTTP/1.1 404")
    assert ask(server, "DELETE / HTTP/1.1\r\n\r\n").startswith("HTTP/1.1 405")


@pytest.mark.parametrize(
    "sent", ["GET / HTTP/1.1\r\nA: " + "a" * 9000, "POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\nthe body.", "\0", "GET"]
)
def test_what_is_too_long_or_never_ends_gets_no_answer(server, sent):
    assert ask(server, sent) == ""
    assert health_of(server) == {"rooms": 0, "players": 0}


def test_a_frame_past_the_limit_is_refused_before_it_is_sent(server):
    with open_websocket(server) as connection:
        connection.sendall(frame(length=2000))
        assert connection.recv(4) == b"\x88\x02" + (1009).to_bytes(2, "big")


@pytest.mark.parametrize("flood", [frame(), frame(kind=0x8A), frame(bytes([2, 0, 0, 0, 0]))], ids=str)
def test_a_flood_ends_its_own_connection(server, flood):
    with open_websocket(server) as connection:
        connection.sendall(frame(HELLO_AS_HOST))
        eventually(lambda: health_of(server)["players"] == 1)
        connection.sendall(flood * 2000)
        read_to_the_end(connection)
    assert health_of(server) == {"rooms": 1, "players": 0}


def test_a_client_that_never_reads_is_dropped(server):
    with open_websocket(server) as connection:
        connection.sendall(frame(HELLO_AS_HOST))
        eventually(lambda: health_of(server)["players"] == 1)
        ping = frame(bytes([1, 0, 0, 0]))
        eventually(lambda: connection.sendall(ping) or health_of(server)["players"] == 0, 60)


@pytest.fixture
def nginx(tmp_path):
    """Our configuration, in front of two servers. Only its ports and its certificate's place are changed."""
    certificate = ["-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=a", "-addext", "subjectAltName=IP:127.0.0.1"]
    output_of("openssl", "req", *certificate, "-keyout", tmp_path / "privkey.pem", "-out", tmp_path / "fullchain.pem")
    port = free_port()
    with serving() as first, serving() as second:
        ours = (ROOT / "packaging/server/wakka.nginx").read_text()
        for theirs, here in {
            ":1980 ": f":{first.port} ",
            ":1981 ": f":{second.port} ",
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/letsencrypt/live/wakka.example.org": str(tmp_path),
        }.items():
            assert theirs in ours
            ours = ours.replace(theirs, here)
        folders = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; events {{}} http {{ access_log log; {folders}\n{ours} }}"
        )
        program = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
        with running(program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"):
            eventually((tmp_path / "pid").exists)
            yield port, first, second


def test_nginx_spreads_rooms_by_their_codes_and_gives_tls(nginx, bot, wakka, tmp_path):
    port, *servers = nginx
    trusted = {"SSL_CERT_FILE": str(tmp_path / "fullchain.pem")}
    links = []
    while min(health_of(server)["rooms"] for server in servers) < 2:
        assert len(links) < 60
        host = bot(f"a{len(links)}", "--versus", "--online", f"https://127.0.0.1:{port}", "--target", 30, **trusted)
        links.append((host, host.stdout.readline().strip()))
    guests = [bot(f"b{number}", "--join", link, **trusted) for number, (_, link) in enumerate(links)]
    for (host, _), guest in zip(links, guests, strict=True):
        assert result_of(host) == result_of(guest)
    assert "/rooms/" not in (tmp_path / "log").read_text()

    assert "certificate verify failed" in wakka("run", "--join", links[0][1], status=1).err
    for_another_name = bot("c", "--online", f"https://localhost:{port}", **trusted)
    assert "certificate verify failed" in for_another_name.communicate(timeout=30)[1]


def test_the_load_benchmark_fills_its_rooms_and_stops(server):
    load = os.path.join(os.path.dirname(WAKKA), "bench/wakka_load")
    figures = json.loads(output_of(load, server.port, 3, 1).splitlines()[-1])
    assert figures["turns"] > 0
    assert figures["lost"] == 0
