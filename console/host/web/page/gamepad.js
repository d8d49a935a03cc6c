// Gamepads, for whose buttons browsers send no events.

/**
 * The last state reported for each gamepad, by index.
 * @type {Map<number, string>}
 */
const gamepadStates = new Map();

/** A hat's eight positions, clockwise from up, as HostEvent.hat has them. */
const hatPositions = [1, 3, 2, 6, 4, 12, 8, 9];

/**
 * Finds the direction pad of a gamepad whose layout the browser does not know.
 * @param {readonly number[]} axes
 */
function hatOf(axes) {
  // On Windows and macOS, axis 9 goes from -1 to 1 in sevenths, and rests beyond 1. It is 0 if there is no hat.
  if (axes.length === 10) return axes[9] === 0 ? 0 : (hatPositions[Math.round((axes[9] + 1) * 3.5)] ?? 0);
  // On Linux a hat is two axes, after two sticks and two triggers.
  if (axes.length === 8) return +(axes[7] < -0.5) | (+(axes[6] > 0.5) << 1) | (+(axes[7] > 0.5) << 2) | (+(axes[6] < -0.5) << 3);
  return 0;
}

function pollGamepads() {
  const gone = new Set(gamepadStates.keys());
  for (const pad of gamepads()) {
    if (!pad) continue;
    gone.delete(pad.index);
    const buttons = pad.buttons.slice(0, 32).reduce((bits, button, i) => bits | (+button.pressed << i), 0);
    const state = `${buttons} ${pad.axes}`;
    if (gamepadStates.get(pad.index) === state) continue;
    gamepadStates.set(pad.index, state);
    const standard = pad.mapping === "standard";
    const hat = standard ? 0 : hatOf(pad.axes);
    // The hat's axes are left out, so that one press is not two.
    const axes = pad.axes.slice(0, { 8: 6, 10: 9 }[pad.axes.length]);
    events.push({ type: "pad", index: pad.index, standard, buttons, axes, hat });
  }
  for (const index of gone) {
    gamepadStates.delete(index);
    events.push({ type: "unplugged", index });
  }
}

/** A page that embeds the game may forbid gamepads. */
function gamepads() {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}
