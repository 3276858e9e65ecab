-- Uses the language server from Neovim, in the world that neovim_test.cpp writes, and prints what it is told.

local function say(label, value)
  io.stdout:write(label .. ": " .. value .. "\n")
end

local function text_of(uri, range)
  local buffer = vim.uri_to_bufnr(uri)
  vim.fn.bufload(buffer)
  local line = vim.api.nvim_buf_get_lines(buffer, range.start.line, range.start.line + 1, false)[1]
  local from, to = vim.str_byteindex(line, range.start.character, true), vim.str_byteindex(line, range["end"].character, true)
  return ("%s:%d[%s]"):format(vim.fn.fnamemodify(uri, ":t"), range.start.line + 1, line:sub(from + 1, to))
end

local function ask(method, line, character, more)
  local position = { line = line - 1, character = character }
  local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = position, range = { start = position, ["end"] = position } }
  local _, reply = next(assert(vim.lsp.buf_request_sync(0, method, vim.tbl_extend("force", params, more or {}), 60000)))
  return assert(reply.result, vim.inspect(reply))
end

local function say_each(label, list, describe)
  say(label, table.concat(vim.tbl_map(describe, list), " "))
end

local function set_line(number, ...)
  vim.api.nvim_buf_set_lines(0, number - 1, number, false, { ... })
end

local function await_finding(code)
  local function find()
    return vim.tbl_filter(function(one) return one.code == code end, vim.diagnostic.get(0))[1]
  end
  assert(vim.wait(60000, function() return find() ~= nil end), "no " .. code)
  local found = find()
  say(code, vim.fn.getline(found.lnum + 1):sub(found.col + 1, found.end_col))
  return found.lnum + 1
end

local function edit(path)
  vim.cmd("hide edit " .. path)
  assert(vim.wait(60000, function()
    local _, client = next(vim.lsp.buf_get_clients(0))
    return client ~= nil and client.initialized == true
  end))
end

local function label_of(item)
  return item.label
end

local function main()
  edit("world/zon/1.zon")
  say("hover", ask("textDocument/hover", 4, 5).contents.value)
  local definition = ask("textDocument/definition", 4, 13)
  say("definition", text_of(definition.uri, definition.range))
  say_each("hints", ask("textDocument/inlayHint", 1, 0, { range = { start = { line = 3, character = 0 }, ["end"] = { line = 4, character = 0 } } }), label_of)
    local references = ask("textDocument/references", 5, 5, { context = { includeDeclaration = false } })
  say_each("references", references, function(one) return text_of(one.uri, one.range) end)
  set_line(4, "M 0 new 100 100")
  say_each("vnums", ask("textDocument/completion", 4, 7).items, label_of)
  set_line(4, "M 0 100 777 777")
  await_finding("dangling-vnum")
  say("column", tostring(vim.diagnostic.get(0)[1].col))
  set_line(4, "M 0 100 100 100")

  vim.lsp.util.apply_workspace_edit(ask("textDocument/rename", 5, 5, { newName = "150" }), "utf-16")
  say("renamed", vim.fn.getline(5))

  edit("world/trg/1.trg")
  say("script", vim.fn.getline(6))
  set_line(5, "%at% 100 %door% 😀é north room 555")
  await_finding("dangling-vnum")
  set_line(5, "say %actor.hitp")
  say_each("fields", ask("textDocument/completion", 5, 15).items, label_of)

  edit("world/wld/1.wld")
  say("flags", ask("textDocument/hover", 5, 2).contents.value)
  say_each("symbols", ask("textDocument/documentSymbol", 1, 0), function(one) return one.name end)
  set_line(vim.fn.line("$"))
  local fix = ask("textDocument/codeAction", await_finding("no-terminator"), 0, { context = { diagnostics = {} } })[1]
  vim.lsp.util.apply_workspace_edit(fix.edit, "utf-16")
  say(fix.title, vim.fn.getline("$"))

  edit("ruleset.toml")
  set_line(3, "dama")
  say_each("keys", ask("textDocument/completion", 3, 4).items, label_of)
  set_line(3, 'damage = "levle"')
  await_finding("bad-formula")
end

local ok, problem = pcall(main)
say("ended", ok and "well" or problem)
vim.cmd("qall!")
