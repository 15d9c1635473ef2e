// Chromium and Firefox through Puppeteer, since Playwright cannot drive a stock Firefox.
import puppeteer from "puppeteer-core";
import { findProgram } from "./support.mjs";

export function launchBrowser(name) {
    // Chromium's sandbox does not start for root, as in a container. Playwright leaves it off too.
    return puppeteer.launch(
        name === "Firefox"
            ? { browser: "firefox", executablePath: findProgram("FIREFOX", "firefox-esr") }
            : { executablePath: findProgram("CHROMIUM", "chromium"), args: ["--no-sandbox"] },
    );
}

/**
 * A tab in place of `used`, for one page only. A lesson rewrites its address a moment after each
 * step, and in Firefox `goto` takes that for the end of its own navigation and returns too soon.
 */
export async function freshTab(browser, used, [width, height]) {
    await used?.close();
    const tab = await browser.newPage();
    await tab.setViewport({ width, height });
    return tab;
}
