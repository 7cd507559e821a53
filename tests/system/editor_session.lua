-- Edits the Account.java of editor.py in Neovim, and prints as JSON what the editor showed.
local patience = 300000 -- milliseconds; only a guard against hanging

local function await(what, find)
  local found
  assert(vim.wait(patience, function()
    found = find()
    return found ~= nil
  end, 20), "never saw " .. what)
  return found
end

local function first_error()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })[1]
end

local function save_and_await_error(edit)
  vim.cmd(edit .. " | silent write")
  return await("an error", first_error)
end

local function save_and_await_none(edit)
  vim.cmd(edit .. " | silent write")
  await("the repair", function() return first_error() == nil or nil end)
end

local function session()
  local seen = {}
  seen.lens = await("a lens", function() return vim.lsp.codelens.get(0)[1] end).command.title

  local on_deposit = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = 6, character = 10 } }
  local _, reply = next(vim.lsp.buf_request_sync(0, "textDocument/hover", on_deposit, patience))
  seen.hover = reply.result.contents.value

  local fault = save_and_await_error("8move 9")
  seen.fault = { line = fault.lnum, code = fault.code }
  save_and_await_none("8move 9")

  seen.half_typed = save_and_await_error("call append(9, 'int half = balance +')").message
  save_and_await_none("10delete")
  io.stdout:write(vim.json.encode(seen))
end

local is_done, failure = pcall(session)
if not is_done then
  io.stderr:write(tostring(failure))
end
vim.cmd(is_done and "quitall!" or "cquit")
