-- Copy this to ~/.config/nvim/plugin/. It needs Neovim 0.7 or later, and `mudlark` on the PATH.
-- Neovim 0.10 and later also show the names of vnums, and have `K` for hover.

local group = vim.api.nvim_create_augroup("mudlark", {})
local client = nil ---@type integer?

--- One server does for every world.
---@param buffer integer
local function attach(buffer)
  if not client or not vim.lsp.get_client_by_id(client) then
    local settings = { name = "mudlark", cmd = { "mudlark", "lsp" } }
    client = vim.lsp.start and vim.lsp.start(settings) or vim.lsp.start_client(settings)
  end
  if not client then
    return
  end
  vim.lsp.buf_attach_client(buffer, client)
  vim.bo[buffer].omnifunc = "v:lua.vim.lsp.omnifunc"
  if type(vim.lsp.inlay_hint) == "table" then
    vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
  end
end

local patterns = { "world.toml", "ruleset.toml" }
for _, kind in ipairs({ "zon", "wld", "mob", "obj", "shp", "trg", "qst" }) do
  table.insert(patterns, "*/" .. kind .. "/*." .. kind)
end

vim.api.nvim_create_autocmd({ "BufReadPost", "BufNewFile" }, {
  group = group,
  pattern = patterns,
  ---@param event { buf: integer }
  callback = function(event)
    attach(event.buf)
  end,
})
