"""Write docs/report.png, the top of the report on the synthetic shop.

Needs the test extra, pillow, and chromium on PATH.
"""

import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import concise_sql

ROOT = Path(__file__).parent.parent
PICTURE = ROOT / "docs" / "report.png"
WIDTH = 1200


def main() -> None:
    run = concise_sql.mine(ROOT / "fixtures" / "shop.csv", min_support=0.01)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": 900})
        page.goto(run.report(Path(folder) / "report.html").as_uri())
        bottom = page.eval_on_selector("#graph-card", "card => card.getBoundingClientRect().bottom")
        clip = {"x": 0, "y": 0, "width": WIDTH, "height": bottom + 15}
        page.screenshot(path=PICTURE, full_page=True, clip=clip)
    # A palette makes the file a third of the size.
    Image.open(PICTURE).quantize(256, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
