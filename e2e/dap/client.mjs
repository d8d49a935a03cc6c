import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { DebugClient } from "@vscode/debugadapter-testsupport";

/** @typedef {import("@vscode/debugprotocol").DebugProtocol.Variable} Variable */

/** A client of its own fcon dap, in a new folder of files. */
export class Client extends DebugClient {
  /**
   * @param {import("node:test").TestContext} t
   * @param {Record<string, string>} files
   */
  constructor(t, files) {
    super("", "", "fc");
    this.defaultTimeout = 30000;
    this.files = files;
    this.folder = fs.mkdtempSync(path.join(os.tmpdir(), "fc dap é "));
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(this.path(name), text);
    this.adapter = spawn(process.env.FCON ?? "fcon", ["dap"], { stdio: ["pipe", "pipe", "inherit"] });
    this.exited = once(this.adapter, "exit");
    this.connect(this.adapter.stdout, this.adapter.stdin);
    this.printed = "";
    this.on("output", (event) => (this.printed += event.body.output));
    t.after(() => {
      this.adapter.kill("SIGKILL");
      fs.rmSync(this.folder, { recursive: true });
    });
  }

  /** @param {string} name */
  path(name) {
    return path.join(this.folder, name);
  }

  /**
   * The number of the line that has some text.
   * @param {string} name
   * @param {string} text
   */
  lineOf(name, text) {
    const index = this.files[name].split("\n").findIndex((line) => line.includes(text));
    assert.notEqual(index, -1, text);
    return index + 1;
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {string} [condition]
   */
  breakAt(name, text, condition) {
    return this.setBreakpointsRequest({ source: { path: this.path(name) }, breakpoints: [{ line: this.lineOf(name, text), condition }] });
  }

  /**
   * Launches game.cart with no window, unless the arguments say otherwise. It starts at configurationDone.
   * @param {object} [more]
   */
  async prepare(more) {
    await Promise.all([this.waitForEvent("initialized"), this.initializeRequest()]);
    await this.send("launch", { program: this.path("game.cart"), headless: true, ...more });
  }

  /**
   * Sends a request, waits for the stop that follows, and gives its reason and the text of its line.
   * @param {string} command
   */
  async go(command) {
    const [event] = await Promise.all([this.waitForEvent("stopped"), this.send(command, { threadId: 1 })]);
    const [top] = await this.stack();
    return `${event.body.reason}: ${this.files[top.source?.name ?? ""].split("\n")[top.line - 1].trim()}`;
  }

  /**
   * Sends a request, and gives the code with which the run then ends.
   * @param {string} command
   */
  async finish(command) {
    const [event] = await Promise.all([this.waitForEvent("exited"), this.waitForEvent("terminated"), this.send(command, { threadId: 1 })]);
    return event.body.exitCode;
  }

  async stack() {
    return (await this.stackTraceRequest({ threadId: 1 })).body.stackFrames;
  }

  /**
   * The reference of a scope of a frame, or of a variable under it.
   * @param {number} frame
   * @param {string} scope
   * @param {string[]} names
   */
  async open(frame, scope, ...names) {
    const { scopes } = (await this.scopesRequest({ frameId: (await this.stack())[frame].id })).body;
    assert.equal(scopes[0].name, "Locals");
    let reference = scopes.find((s) => s.name === scope)?.variablesReference;
    for (const name of names) reference = (await this.children(reference)).find((v) => v.name === name)?.variablesReference;
    assert.ok(reference, [scope, ...names].join("."));
    return reference;
  }

  /**
   * @param {number} [variablesReference]
   * @returns {Promise<Variable[]>}
   */
  async children(variablesReference = 0) {
    return (await this.variablesRequest({ variablesReference })).body.variables;
  }

  /** @param {Parameters<Client["open"]>} where */
  async values(...where) {
    return Object.fromEntries((await this.children(await this.open(...where))).map((v) => [v.name, v.value]));
  }

  /**
   * @param {string} expression
   * @param {number} [frame]
   */
  async value(expression, frame = 0) {
    return (await this.evaluateRequest({ expression, frameId: (await this.stack())[frame].id, context: "repl" })).body.result;
  }
}
