- id: sudoku
  name: sudoku check
  description: Check Sudoku boards, and say what is wrong and where.
  language: golang
  entry: sudoku check
  # A file without a board is exit 2, so the default takes only files whose path says that they have one.
  files: '(?i)\.(sdk|sdm|ss)$|(^|/)[^/]*(sudoku|puzzle)[^/]*(/.*)?\.(txt|csv|tsv|jsonl)(\.gz|\.zst)?$'
  require_serial: true # the command uses every core itself
