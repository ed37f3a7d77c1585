// Word of long work, with a way to cancel it.
import { deskLane, pressLane } from "../engine/lanes.js";
import { button } from "./basics.js";
import { box, h } from "./view.js";

export function progressView() {
  const lane = [deskLane, pressLane].find(({ task }) => task?.isLong);
  const task = lane?.task;
  const bar = task && h("progress", { "aria-label": task.doing, value: task.share });
  const shown =
    task &&
    box(
      "progress",
      h("span", {}, `${task.doing}…`),
      bar,
      button("Cancel", () => lane.stop()),
    );
  return h("div", { role: "status" }, shown);
}
