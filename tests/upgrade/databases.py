"""A test site's database, reached by SQL alone, so that any version of the site can have it."""

import sqlite3
import subprocess
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta


def database_of(site):
    url = site.env.get("DATABASE_URL")
    return PostgreSQL(url) if url else SQLite(site.data_dir / "tictactoe.sqlite3")


class Database:
    def rows(self):
        """{table: {primary key: {column: value}}}"""
        with closing(self.connect()) as connection:
            keys = connection.execute(self.primary_keys).fetchall()
            return {table: rows_of(connection, table, key) for table, key in keys}

    def make_recent(self):
        """Moves to the present what expires by the calendar, however old the dump is.

        Games need no help: their deadlines stand still while the site is down.
        """
        now = datetime.now(UTC).replace(tzinfo=None)
        with closing(self.connect()) as connection:
            for table, column, value in [
                ("django_session", "expire_date", now + timedelta(days=7)),
                ("accounts_user", "last_seen", now),
                ("games_offer", "made_at", now),
                ("games_seek", "heard_at", time.time()),
            ]:
                connection.execute(f"UPDATE {table} SET {column} = '{value}'")


def rows_of(connection, table, key):
    cursor = connection.execute(f'SELECT * FROM "{table}"')
    columns = [column[0] for column in cursor.description]
    rows = [dict(zip(columns, values, strict=True)) for values in cursor]
    return {row[key]: row for row in rows}


class SQLite(Database):
    dump_name = "sqlite.sql"
    primary_keys = """
        SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND c.pk
    """

    def __init__(self, path):
        self.path = path

    def connect(self):
        return sqlite3.connect(self.path, isolation_level=None)

    def dump(self):
        with closing(self.connect()) as connection:
            return "\n".join(connection.iterdump()) + "\n"

    def load(self, dump):
        with closing(self.connect()) as connection:
            connection.executescript(dump)


class PostgreSQL(Database):
    dump_name = "postgresql.sql"
    primary_keys = """
        SELECT table_name, column_name
        FROM information_schema.table_constraints
        JOIN information_schema.key_column_usage USING (table_schema, table_name, constraint_name)
        WHERE table_schema = 'public' AND constraint_type = 'PRIMARY KEY'
    """

    def __init__(self, url):
        self.url = url

    def connect(self):
        import psycopg  # an extra, which `make test` does without

        return psycopg.connect(self.url, autocommit=True, options="-c TimeZone=UTC")

    def dump(self):
        from tests.backends import find_program

        options = ["--no-owner", "--no-privileges", "--rows-per-insert=1000"]
        dump = subprocess.check_output([find_program("pg_dump"), *options, self.url], text=True)
        # Settings and psql's commands differ between versions of PostgreSQL.
        noise = ("--", "\\", "SET ", "SELECT pg_catalog.set_config")
        return "".join(
            f"{line}\n" for line in dump.splitlines() if line and not line.startswith(noise)
        )

    def load(self, dump):
        with closing(self.connect()) as connection:
            connection.execute(dump)
