// Screens of every size, the keyboard, and what a screen reader is told.
import assert from "node:assert/strict";

/** Controls that have no name, or that lie partly off the screen or under something else. */
function faultyControls(tab, scope) {
    return tab.$$eval(`:is(${scope}) :is(button, input, select, textarea)`, (controls) =>
        controls
            .filter((control) => control.checkVisibility())
            .filter((control) => {
                control.scrollIntoView({ block: "nearest" });
                const { left, right, top, height } = control.getBoundingClientRect();
                const above = document.elementFromPoint((left + right) / 2, top + height / 2);
                const name = control.ariaLabel ?? (control.labels[0] ?? control).textContent;
                const spills = control.matches("button") && control.scrollWidth > right - left + 1;
                return (
                    !name || left < 0 || right > innerWidth || !control.contains(above) || spills
                );
            })
            .map((control) => control.outerHTML.slice(0, 80)),
    );
}

export const cases = {
    async "every control is named and in reach, from a phone to a projector"(visitor) {
        for (const size of [
            [360, 640],
            [820, 600],
            [1920, 1080],
        ]) {
            await visitor.open("", size);
            const { tab } = visitor;
            for (let languages = 0; languages < 2; languages++) {
                assert.deepEqual(await faultyControls(tab, ".bar, .controls"), [], String(size));
                if (size[0] === 360) await visitor.click(".panel-toggle");
                await tab.$eval(".more", (more) => void (more.open = true));
                assert.deepEqual(await faultyControls(tab, ".panel"), [], String(size));
                if (size[0] === 360) await visitor.example("map");
                assert.equal(await tab.$eval("html", (page) => page.scrollWidth), size[0]);
                await visitor.click(".language");
            }
        }
    },

    async "the keyboard alone picks an example, changes the search and steps"(visitor) {
        await visitor.open();
        const { tab } = visitor;
        const tabTo = async (selector) => {
            for (let presses = 0; !(await tab.$(`${selector}:focus`)); presses++) {
                assert.ok(presses < 40, `Tab never reaches ${selector}`);
                await tab.keyboard.press("Tab");
            }
        };
        await tabTo("[name=search]");
        await tab.keyboard.press("ArrowRight");
        const changed = await visitor.until(({ title }) => title?.startsWith("Depth-first"));
        assert.equal(changed.announced, "Ready to play: Depth-first search from 1");
        assert.equal(changed.step, 0);
        await tab.focus(".examples [value=ladder]");
        await tab.keyboard.press("Enter");
        await visitor.until(({ title }) => title?.includes("cog"));
        await tab.keyboard.press("ArrowRight");
        assert.equal((await visitor.look()).step, 1);
    },
};
