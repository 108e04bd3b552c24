"""Every request here goes to a server that the test starts."""

import hashlib
import io
import json
import threading
import zipfile
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer

import pandas as pd
import pytest
from click.testing import CliRunner

from anomaly_warehouse.cli import main
from anomaly_warehouse.downloads import transfer
from anomaly_warehouse.downloads.publishers import offers
from anomaly_warehouse.readers.selection import vendor_files

USREC = "/macro/USREC.csv"


def zipped(text):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("table.csv", text)
    return content.getvalue()


def published_files():
    library = zipped("Made using the 202401 CRSP database.\n\n,Mom\n202001,1.5\n")
    ports = pd.DataFrame({"signalname": ["a"], "port": "LS", "date": "2020-01-31", "ret": 1.0})
    details = io.BytesIO()
    pd.DataFrame({"abr_jkp": ["a"], "cite": "b", "in-sample period": "c"}).to_excel(details)
    return {f"/french/{offer.name}": library for offer in offers("french")} | {
        "/osap/PredictorPortsFull.parquet": ports.to_parquet(),
        "/osap/SignalDoc.csv": b"Acronym,Year,SampleStartYear,SampleEndYear\na,2000,1980,1990\n",
        "/jkp/usa_all_factors_monthly_vw_cap.zip": zipped("location,name,freq,weighting,date,ret"),
        "/jkp/factor_details.xlsx": details.getvalue(),
        "/jkp/cluster_labels.csv": b"characteristic,cluster\na,Value\n",
        "/macro/VIX_History.csv": b"DATE,CLOSE\n01/31/2020,18.84\n",
        USREC: b"observation_date,USREC\n2020-01-01,0\n",
        "/macro/liquidity.txt": b"% Month\tAgg\tInnov Liq\tTraded\n196208\t0.1\t0.2\t-99\n",
    }


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests[self.path] += 1
        faults = self.server.faults.get(self.path)
        fault = faults.pop(0) if faults else None
        body = self.server.files[self.path]
        self.send_response(fault if isinstance(fault, int) else 200)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Last-Modified", "Mon, 05 Feb 2024 00:00:00 GMT")
        if fault == 429:
            self.send_header("Retry-After", "9999")
        self.end_headers()
        self.wfile.write(body[:-3] if fault == "cut" else body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(data, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.faults, server.requests = published_files(), {}, Counter()
        server.waits = []
        mirror = f"http://127.0.0.1:{server.server_port}"
        server.download = lambda *words: CliRunner().invoke(
            main, ["download", *words, "--mirror", mirror]
        )
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(transfer, "sleep", server.waits.append)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_every_file_arrives_with_a_record_that_the_build_passes_over(server, data):
    result = server.download("french", "osap", "jkp", "macro")
    assert result.exit_code == 0, result.output
    assert "NON-COMMERCIAL" in result.output
    for path, body in server.files.items():
        _, folder, name = path.split("/")
        entry = json.loads((data / folder / "downloads.json").read_text())["files"][name]
        assert (data / folder / name).read_bytes() == body
        assert entry["sha256"] == hashlib.sha256(body).hexdigest()
        assert entry["vintage"].startswith("202401" if folder == "french" else "Mon, 05 Feb")
    assert sum(vendor_files()["is_used"].to_pylist()) == len(server.files)


def test_passing_faults_are_retried(server, data):
    server.faults[USREC] = [503, "cut", 429]
    assert server.download("macro").exit_code == 0
    assert server.waits == [1, 2, 60]
    assert (data / USREC[1:]).read_bytes() == server.files[USREC]


def test_a_file_is_replaced_only_on_request(server, data):
    server.download("macro")
    server.files[USREC] += b"2020-02-01,1\n"
    assert "already there" in server.download("macro").output
    assert server.requests[USREC] == 1
    server.download("macro", "--refresh")
    assert (data / USREC[1:]).read_bytes() == server.files[USREC]


@pytest.mark.parametrize(
    ("path", "faults", "body", "cause"),
    [
        (USREC, [404], b"", "answered 404 Not Found, at"),
        (USREC, ["cut"] * 4, b"observation_date,USREC\n2020-01-01,1\n", "4 times"),
        (USREC, [], b"<html>Sign in</html>", "sent something else"),
        (USREC, [], b"", "sent something else"),
        (USREC, [], b"x" * 2000, "over the limit"),
        ("/macro/liquidity.txt", [], b"<html>Moved</html>", "sent something else"),
        ("/french/Siccodes49.zip", [], zipped(",Mom\n202001,1.5\n")[:-9], "damaged"),
    ],
)
def test_a_failure_leaves_the_old_file(server, data, monkeypatch, path, faults, body, cause):
    monkeypatch.setattr(transfer, "MAX_BYTES", 1000)
    target = data / path[1:]
    server.download(target.parent.name)
    before, listing = target.read_bytes(), sorted(data.rglob("*"))
    server.files[path], server.faults[path] = body, list(faults)
    result = server.download(target.parent.name, "--refresh")
    assert result.exit_code == 1
    assert cause in result.output
    assert "1 of the files could not be fetched" in result.output
    assert (target.read_bytes(), sorted(data.rglob("*"))) == (before, listing)


def test_real_data_is_kept_out_of_a_simulated_folder(server, data):
    (data / "simulation.json").write_text("{}")
    assert "never mixed" in server.download("macro").output
    assert not server.requests
