"""A PostgreSQL server of the tests' own, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg


class Postgres:
    def __init__(self, initdb):
        self._programs = Path(initdb).resolve().parent
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # It refuses to run as root.
        self._folder = tempfile.mkdtemp()
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self._run("initdb", "--username=tests", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder} -c fsync=off -c max_connections=300"
        self._run("pg_ctl", "start", "--wait", "--log", f"{self._folder}/log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def new_database(self):
        server, name = f"postgresql://tests@127.0.0.1:{self._port}", f"test_{uuid.uuid4().hex}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata", self._folder, *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)
