// Connects VS Code to `fcon lsp` and `fcon dap`.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

function command() {
  return vscode.workspace.getConfiguration("fc").get("command", "fcon");
}

/**
 * Runs the cart or the file of tests that is open, or else the folder's cart.
 * @param {vscode.WorkspaceFolder | undefined} folder
 */
function defaultConfiguration(folder) {
  const open = vscode.window.activeTextEditor?.document;
  const program = open?.languageId === "fc" || open?.fileName.endsWith("_test.lua") ? open.fileName : folder?.uri.fsPath;
  return { type: "fc", request: "launch", name: "Run the cart", program };
}

/**
 * Lets F5 work without a launch.json.
 * @param {vscode.WorkspaceFolder | undefined} folder
 * @param {vscode.DebugConfiguration} configuration
 */
function resolveDebugConfiguration(folder, configuration) {
  return configuration.request ? configuration : defaultConfiguration(folder);
}

/** Debugs the tests of the cart that F5 would run. */
function debugTests() {
  const open = vscode.window.activeTextEditor?.document;
  const folder = (open && vscode.workspace.getWorkspaceFolder(open.uri)) ?? vscode.workspace.workspaceFolders?.[0];
  return vscode.debug.startDebugging(folder, { ...defaultConfiguration(folder), name: "Run the tests", test: true });
}

/** @param {vscode.ExtensionContext} context */
async function activate(context) {
  const watcher = vscode.workspace.createFileSystemWatcher("**/*.{cart,p8,lua,hcs,toml,png,wav,ogg,tmx,tmj,tsx,tsj,ldtk,ldtkl,ase,aseprite}");
  context.subscriptions.push(
    watcher,
    vscode.commands.registerCommand("fc.debugTests", debugTests),
    vscode.debug.registerDebugConfigurationProvider("fc", { resolveDebugConfiguration }),
    vscode.debug.registerDebugAdapterDescriptorFactory("fc", {
      createDebugAdapterDescriptor: (session) =>
        new vscode.DebugAdapterExecutable(command(), ["dap"], { cwd: session.workspaceFolder?.uri.fsPath }),
    }),
  );
  client = new LanguageClient(
    "fc",
    "FC",
    { command: command(), args: ["lsp"] },
    {
      documentSelector: ["fc", "hcscript", "lua", "toml"].map((language) => ({ scheme: "file", language })),
      synchronize: { fileEvents: watcher },
    },
  );
  try {
    await client.start();
  } catch {
    client = undefined;
    vscode.window.showErrorMessage("FC cannot start its language server. Put fcon on the PATH, or give its path in the setting fc.command.");
  }
}

function deactivate() {
  return client?.stop();
}

module.exports = { activate, deactivate };
