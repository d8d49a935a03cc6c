-- Uses the language server as a person would, and writes what Neovim shows to seen.txt.
local function note(what, text) vim.fn.writefile({ what .. ": " .. text }, "seen.txt", "a") end
local function await(done) assert(vim.wait(30000, done, 10), "waited in vain") end
local function go(pattern) assert(vim.fn.search(pattern, "cw") > 0, pattern) end
local function ask(method, extra)
  local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), extra or {})
  local _, reply = next(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 30000))
  return assert(reply.result, vim.inspect(reply))
end

vim.o.hidden = true
vim.cmd("edit main.lua")
await(function()
  local _, client = next(vim.lsp.buf_get_clients(0))
  return client and client.initialized
end)
go("circ")
note("hover", vim.lsp.util.convert_input_to_markdown_lines(ask("hover").contents)[2])
go("2,3")
local help = ask("signatureHelp")
note("signature", help.signatures[1].label .. " " .. help.activeParameter)
go([["\zsbat]])
note("completion", ask("completion").items[1].label)
note("outline", ask("documentSymbol")[1].name)
note("references", #ask("references", { context = { includeDeclaration = true } }))

vim.lsp.buf.rename("moth")
await(function() return vim.fn.getline(2):find("moth") end)
note("renamed", vim.fn.getline(2))
note("renamed", vim.fn.getbufline("game.cart", 9)[1])

local function diagnostic(text)
  await(function() return #vim.diagnostic.get(0) == 1 and vim.diagnostic.get(0)[1].message:find(text) end)
  local d = vim.diagnostic.get(0)[1]
  note("diagnostic", d.lnum + 1 .. ":" .. vim.fn.getline(d.lnum + 1):sub(d.col + 1, d.end_col))
end
vim.cmd("edit game.cart | buffer main.lua")
vim.cmd("2normal A x=scroe")
diagnostic("never set")
vim.cmd("3normal A)")
diagnostic("unexpected")
vim.cmd([[3normal $x]])
vim.cmd([[2s/ x=scroe//]])
await(function() return #vim.diagnostic.get(0) == 0 end)
note("mended", #vim.diagnostic.get(0))

for _, pattern in ipairs({ "moth", [["\zsBite]], "greet" }) do
  go(pattern)
  local line = vim.fn.getline(".")
  vim.cmd("normal gd")
  await(function() return vim.fn.getline(".") ~= line end)
  note("definition", vim.fn.expand("%:t") .. " " .. vim.fn.getline("."))
end
