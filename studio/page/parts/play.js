// Playing the puzzles, on the very page that players can be given.
import { pressLane } from "../engine/lanes.js";
import { bytesOf } from "../work/files.js";
import { closeDialog, openDialog } from "./dialog.js";
import { h } from "./view.js";

/** @type {(work: import("../work/work.js").Work, field: string, id?: string) => Promise<void>} */
export async function play(work, field, id) {
  await work.queue;
  await work.attempt(field, async () => {
    const { content } = await pressLane.ask("play", {}, work.about, "Making the game");
    let page = new TextDecoder().decode(bytesOf(content));
    const frame = h("iframe", {
      title: "The game",
      sandbox: "allow-scripts",
      src: `play-frame.html#${id ? new URLSearchParams({ card: id }) : ""}`,
      onload: (/** @type {{target: HTMLIFrameElement}} */ { target }) => {
        // Writing the page makes the frame load once more.
        if (page) target.contentWindow?.postMessage(page, "*");
        page = "";
        target.focus();
      },
    });
    openDialog({ title: "Play", kind: "large", body: () => frame });
  });
}

// The frame has the keyboard, and so must pass Escape on.
addEventListener("message", ({ source, data }) => {
  if (data === "close" && source === document.querySelector("iframe")?.contentWindow) closeDialog();
});
