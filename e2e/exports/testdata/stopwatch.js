// Notes in `ticks` each refresh of the display in which the game ran: when it
// began, the milliseconds that the page spent on it, and the frames that it ran.

/** @type {{at: number, took: number, frames: number}[]} */
var ticks = [];

{
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (refresh) =>
    request((at) => {
      // The player asks for events once a frame.
      const host = Reflect.get(window, "fcHost"), takeEvents = host.takeEvents;
      let frames = 0;
      host.takeEvents = () => (frames++, takeEvents());
      const start = performance.now();
      refresh(at);
      if (frames > 0) ticks.push({ at, took: performance.now() - start, frames });
      host.takeEvents = takeEvents;
    });
}
