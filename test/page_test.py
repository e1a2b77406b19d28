"""Drives the HTML page in headless Chromium, by its keys and its mouse events."""

import html
import json
import os
import random
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("BBSCHED", str(ROOT / "build" / "bbsched"))
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --window-size=1440,900 --dump-dom"
).split() + ["--no-sandbox"] * (os.geteuid() == 0)
DRIVER = """<script>
const errors = [];
addEventListener('error', event => errors.push(event.message));
const all = selector => [...document.querySelectorAll(selector)];
const text = selector => document.querySelector(selector).textContent;
const press = (key, shiftKey = false) =>
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key, shiftKey, bubbles: true}));
const frame = () => new Promise(requestAnimationFrame);
const drawn = () => frame().then(frame);
// Chromium prints the page once it has loaded, which a document that is left open puts off.
const hold = document.head.appendChild(document.createElement('iframe')).contentDocument.open();
addEventListener('DOMContentLoaded', async () => {
    let value = null;
    await drawn();
    try { value = await (async () => { BODY })(); } catch (error) { errors.push(error.stack); }
    await drawn();
    const result = document.createElement('pre');
    result.textContent = JSON.stringify({value, errors});
    document.querySelectorAll('script, style').forEach(part => part.remove());
    document.body.replaceChildren(result);
    hold.close();
});
</script>"""


def bbsched(*arguments, text=None):
    return subprocess.run(
        [PROGRAM, *arguments], input=text, capture_output=True, text=True, check=True, cwd=ROOT
    ).stdout


def regions(*arguments, text=None):
    found = json.loads(bbsched("-format=json", *arguments, text=text))["regions"]
    return [region for region in found if len(region["order"]) > 1]


def random_block(seed, size):
    choose = random.Random(seed).choice
    forms = ["{} = ADDXrr {}, {}", "{} = MADDXrrr {}, {}, $xzr", "{} = SDIVXr {}, {}"]
    forms += ["{} = LDRXui {}, 1 :: (load (s64))", "STRXui {}, {}, 2 :: (store (s64))"]
    registers = [f"$x{n}" for n in range(24)]
    return [choose(forms).format(*(choose(registers) for _ in range(3))) for _ in range(size)]


def mir_file(blocks):
    return "".join(
        f"---\nname: '{function}'\nbody: |\n  bb.0:\n    " + "\n    ".join(lines) + "\n...\n"
        for function, lines in blocks.items()
    )


@unittest.skipUnless(CHROMIUM, "chromium is not installed")
class PageTest(unittest.TestCase):
    def drive(self, body, *arguments, text=None):
        page = bbsched("-format=html", *arguments, text=text)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "page.html"
            path.write_text(page + DRIVER.replace("BODY", body))
            command = [CHROMIUM, *FLAGS, f"--user-data-dir={folder}/profile", path.as_uri()]
            dump = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        result = json.loads(html.unescape(re.search("<pre>(.*)</pre>", dump, re.S)[1]))
        self.assertEqual(result["errors"], [])
        return result["value"]

    def test_the_page_scores_every_order_as_the_program_does(self):
        body = """return all('script.region').flatMap(record => unpackRegion(record.textContent))
            .map(({detail}) => {
                const {length, issue} = timingOf(detail, detail.order);
                return [length, issue, Math.max(...pressureOf(detail, detail.order))];
            });"""
        strategies = "-misched=converge,source,critical-path,ilpmin,optimal"
        for arguments in (
            ["-mcpu=cortex-a55,cortex-a510,neoverse-v2", "mir-inputs/butterfly.mir"],
            ["-mcpu=sifive-u74,spacemit-x60", "mir-inputs/butterfly-riscv64.mir"],
        ):
            scores = self.drive(body, strategies, *arguments)
            expected = regions(strategies, *arguments)
            self.assertEqual([s[:2] for s in scores], [[r["cycles"], r["issue"]] for r in expected])
            for score, region in zip(scores, expected):
                if len(region["order"]) > 10:  # a short region's peak may be at its entry
                    self.assertEqual(score[2], region["pressure"][0]["after"])

    def test_the_exercise_scores_moves_and_refuses_illegal_ones(self):
        body = """press('e');
            const nodes = () => all('.order tbody tr').map(row => Number(row.dataset.node));
            const attempts = [];
            for (let i = 1; i < 60; i++) {
                const row = all('.order tbody tr')[(i * 7) % 19 + 1];
                row.focus();
                press('ArrowUp', true);
                attempts.push({order: nodes(), score: Number(text('.yours .number')),
                               message: text('.message'), edges: all('.link.broken').length});
            }
            return attempts;"""
        lines = random_block(1, 20)
        options = ["-run-pass=postmisched", "-"]
        attempts = self.drive(body, *options, text="\n".join(lines))
        refused = [attempt for attempt in attempts if "must stay after" in attempt["message"]]
        self.assertTrue(0 < len(refused) < len(attempts))
        self.assertEqual({attempt["edges"] for attempt in refused}, {1})
        self.assertGreater(len({attempt["score"] for attempt in attempts}), 2)
        for attempt in attempts[::4]:
            text = "\n".join(lines[node] for node in attempt["order"])
            self.assertEqual(attempt["score"], regions(*options, text=text)[0]["input_cycles"])

    def test_keys_step_through_the_picks_and_hovering_links_the_panels(self):
        body = """const seen = [];
            const look = () => seen.push([text('#step'), all('.slot:not(.never)').map(s => s.textContent)]);
            for (const key of ['ArrowRight', 'End', 'ArrowLeft', 'Home']) { press(key); look(); }
            press('ArrowRight');
            all('.dag [data-node="2"]')[0].dispatchEvent(new MouseEvent('mouseover', {bubbles: true}));
            return [seen, all('.panel').filter(part => part.querySelector('.lit')).length];"""
        seen, lit_panels = self.drive(body, "mir-inputs/three-adds.mir")
        expected = [
            ["pick 1 of 3", ["– → 0"]],
            ["pick 3 of 3", ["0 → 1", "0"]],
            ["pick 2 of 3", ["0", "– → 0"]],
            ["pick 0 of 3", []],
        ]
        self.assertEqual(seen, expected)
        self.assertEqual(lit_panels, 6)

    def test_the_dag_fits_its_frame_or_stays_readable_and_scrolls(self):
        body = """const look = () => {
                const frame = all('.dag .scroll')[0];
                return [Math.round(100 * frame.firstChild.getScreenCTM().a),
                        frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight];
            };
            press('[');
            const small = look();
            press(']');
            const large = look();
            all('.dag input').at(-1).click();
            const whole = look();
            document.body.style.cssText = 'width: 1100px; height: 400px';
            await drawn();
            return [small, large, whole, look()];"""
        text = mir_file({"small": random_block(0, 2), "large": random_block(0, 80)})
        options = ["-run-pass=postmisched", "-misched-budget=1000", "-"]
        small, large, whole, shrunk = self.drive(body, *options, text=text)
        self.assertEqual([small, large], [[125, False], [62, True]])
        self.assertTrue(0 < shrunk[0] < whole[0] < 62)
        self.assertFalse(whole[1] or shrunk[1])

    def test_a_large_block_among_many_functions_and_names_that_stay_text(self):
        name = "</script><img src=x onerror=errors.push(1)><!--"
        blocks = {f"f{n}": random_block(n, 6) for n in range(100)} | {name: random_block(0, 300)}
        text = mir_file(blocks)
        body = """press('End');
            const large = [all('.dag .box.placed').length, all('#region optgroup').at(-1).label];
            press('[');
            return [large, all('#region option').length, all('.dag .box').length, all('img').length];"""
        found = self.drive(body, "-run-pass=postmisched", "-misched-budget=1000", "-", text=text)
        self.assertEqual(found, [[299, name], 101, 6, 0])


if __name__ == "__main__":
    unittest.main()
