"""The installed package, against $SIXFOLD_URL: a server with a token, a queue and messages of 16 KiB."""

import contextlib
import io
import json
import os
import tempfile
import unittest
from pathlib import Path

import httpx
import pandas
import sixfold
from sixfold.generated import Record

URL = os.environ["SIXFOLD_URL"]
ATAXX = "x5o/7/7/7/7/7/o5x x 0 {}"
client = sixfold.Client(URL, progress=False)


class Cut(httpx.HTTPTransport):
    """Cuts the first reply of each RPC after its first line, and notes the requests."""

    def __init__(self):
        super().__init__()
        self.sent = []

    def handle_request(self, request):
        is_first = all(request.url != earlier.url for earlier in self.sent)
        self.sent.append(request)
        response = super().handle_request(request)
        if not is_first:
            return response

        def start():
            yield response.read().splitlines(keepends=True)[0]
            raise httpx.ReadError("the line is dead")

        return httpx.Response(200, headers={"content-type": response.headers["content-type"]}, content=start())


class Calls(unittest.TestCase):
    def test_the_package_is_typed(self):
        self.assertTrue(Path(sixfold.__file__).with_name("py.typed").exists())

    def test_keywords_reach_their_fields(self):
        analysis = client.analyze(game="symple", size=3, moves=["b2"], nodes=50, time=30, lines=2, explain=True)
        self.assertEqual((analysis.position, len(analysis.lines)), ("3/1w1/3 b 6", 2))
        picture = client.draw(position=analysis.position, ownership=analysis.explanation.ownership)
        self.assertEqual(picture._repr_svg_().count('class="owner '), 9)
        self.assertEqual(client.choose_move(level=1, seed=2**64 - 1).seed, 2**64 - 1)
        self.assertEqual(client.list_games().caps.time, 300)
        self.assertEqual([snapshot.stop for snapshot in client.stream_analysis(depth=2)][-1], "STOP_REASON_DEPTH")
        self.assertRaisesRegex(TypeError, "mvoes", client.analyze, mvoes="a2")

    def test_a_saved_record_is_reviewed(self):
        text = client.write_record(Record(main_line="a2 a4"))
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "game.pgn")).write_text(text, encoding="utf-16")
            self.assertEqual(client.review(path, depth=1).frame()["played"].to_dict(), {1: "a2", 2: "a4"})
        self.assertRaisesRegex(ValueError, "2 games", client.review, text * 2)

    def test_refusals_are_exceptions_and_are_not_repeated(self):
        with self.assertNoLogs("sixfold"):
            with self.assertRaises(sixfold.InvalidArgument) as caught:
                client.review(moves="a2 e5")
            self.assertEqual((caught.exception.field, caught.exception.reason), ("setup.moves[1]", "ILLEGAL_MOVE"))
            self.assertRaises(sixfold.Unauthenticated, sixfold.Client(URL, "wrong").analyze_batch, [{}])
            self.assertRaisesRegex(sixfold.Error, "max-message-size", client.describe, position="x" * 20_000)
            self.assertRaisesRegex(sixfold.Error, "no such RPC", sixfold.Client(f"{URL}/elsewhere").list_games)

    def test_what_breaks_off_is_taken_up(self):
        network = Cut()
        shaky = sixfold.Client(URL, progress=False, http=httpx.Client(transport=network))
        with self.assertLogs("sixfold") as logged:
            replies = shaky.analyze_batch([{"id": "\u2028", "position": ATAXX.format(n)} for n in (1, 2, 3)], nodes=5)
            self.assertEqual(shaky.review(moves="a2 a4", depth=1), client.review(moves="a2 a4", depth=1))
        self.assertEqual([(it.id, it.analysis.position[-1]) for it in replies], [("\u2028", n) for n in "123"])
        self.assertEqual([len(request.content.splitlines()) for request in network.sent[:2]], [3, 2])
        self.assertEqual(len(logged.output), 2)

    def test_a_busy_server_is_tried_only_so_often(self):
        hint = {"type": "google.rpc.RetryInfo", "debug": {"retryDelay": "0.010s"}}
        busy = json.dumps({"code": "resource_exhausted", "message": "busy", "details": [hint]})
        replies = iter([httpx.Response(503, text="<html>"), httpx.Response(429, text=busy)])
        http = httpx.Client(transport=httpx.MockTransport(lambda _: next(replies)))
        with self.assertLogs("sixfold"), self.assertRaises(sixfold.Unavailable) as caught:
            sixfold.Client(URL, retries=1, http=http).list_games()
        self.assertEqual(caught.exception.retry_after, 0.01)


class Tables(unittest.TestCase):
    def test_a_table_keeps_its_rows_and_columns_and_a_job_gives_the_same(self):
        columns = {" FEN": [ATAXX.format(1), None, "?"], "game": [None, "symple", None], "size": [None, 3, None]}
        frame = pandas.DataFrame({**columns, "nodes": [1, 2, 3]}, index=["b", "a", "b"])
        table = client.analyze_frame(frame, nodes=20)
        self.assertEqual(table["input_nodes"].to_list(), [1, 2, 3])
        self.assertEqual(list(table["game"].dropna().items()), [("b", "ataxx"), ("a", "symple")])
        self.assertEqual(table["error"].notna().to_list(), [False, False, True])
        job = client.submit(frame, nodes=20)
        pandas.testing.assert_frame_equal(job.frame(), table)
        self.assertEqual(client.job(job.id).frame()["id"].to_list(), ["b", "a", "b"])
        self.assertEqual(list(client.analyze_frame(frame[:0]).columns), list(table.columns))

    def test_no_row_passes_for_the_start(self):
        for columns, complaint in [
            ({"board": ["x"], "game": ["ataxx"]}, "expected a column"),
            ({"position": [ATAXX.format(1), float("nan")]}, "row 1 has no position"),
            ({"position": ["x"], "fen": ["o"]}, "several columns"),
        ]:
            self.assertRaisesRegex(ValueError, complaint, client.analyze_frame, pandas.DataFrame(columns))

    def test_a_job_goes_in_parts_and_is_found_again(self):
        positions = [ATAXX.format(number) for number in range(1, 301)]
        job = client.submit(positions, nodes=1)
        self.assertEqual([result.analysis.position for result in job.results()], positions)
        self.assertEqual(client.submit(positions, nodes=1).id, job.id)
        self.assertNotEqual(client.submit(positions[:-1], nodes=1).id, job.id)
        self.assertIn(job.id, [listed.id for listed in client.list_jobs()])
        job.delete()
        self.assertRaises(sixfold.NotFound, job.status)

    def test_a_cancelled_job_does_not_pass_for_a_whole_one(self):
        job = client.submit([{}], time=3)
        job.cancel()
        self.assertRaisesRegex(sixfold.Error, "after 0 of 1", job.frame)

    def test_slow_work_shows_its_progress(self):
        with contextlib.redirect_stderr(io.StringIO()) as shown:
            sixfold.Client(URL).analyze_batch([{}], time=0.6)
        self.assertIn("1/1", shown.getvalue())
