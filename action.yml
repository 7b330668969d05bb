name: wouldread check
description: Holds a robots.txt file or a live site to the wishes in wouldread.yaml. Needs Node 20.19 or later.
branding:
  icon: shield
  color: green

inputs:
  file:
    description: The file of wishes.
    default: wouldread.yaml
  site:
    description: A site to check with its live robots.txt, in place of what the file names.
  robots:
    description: A robots.txt file to check, in place of the one that the file names.
  offline:
    description: With "true", check the robots.txt file alone, and send nothing.
    default: "false"
  base:
    description: An older robots.txt file. The answers that differ from it become notices.
  ignore:
    description: Further rules to ignore, separated by commas or lines.
  strict:
    description: With "true", a problem or a warning from linting also fails the job.
    default: "false"
  sarif:
    description: A file to write the result to as SARIF, for code scanning.

runs:
  using: composite
  steps:
    - name: Build wouldread
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        if [ ! -f dist/cli.js ]; then
          npm ci --include=dev --ignore-scripts --no-audit --no-fund
          npm run --silent build:package
        fi

    # Inputs go through the environment, so that none is ever read as shell code.
    - name: Check the wishes
      shell: bash
      env:
        INPUT_FILE: ${{ inputs.file }}
        INPUT_SITE: ${{ inputs.site }}
        INPUT_ROBOTS: ${{ inputs.robots }}
        INPUT_OFFLINE: ${{ inputs.offline }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_IGNORE: ${{ inputs.ignore }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_SARIF: ${{ inputs.sarif }}
      run: |
        options=(--format github)
        value() { if [ -n "$2" ]; then options+=("--$1=$2"); fi; }
        switch() {
          case "$2" in
            true | True | TRUE) options+=("--$1") ;;
            false | False | FALSE | "") ;;
            *) echo "::error::The input $1 must be true or false." && exit 2 ;;
          esac
        }
        value site "$INPUT_SITE"
        value robots "$INPUT_ROBOTS"
        value base "$INPUT_BASE"
        value ignore "$INPUT_IGNORE"
        value sarif "$INPUT_SARIF"
        switch offline "$INPUT_OFFLINE"
        switch strict "$INPUT_STRICT"
        node "$GITHUB_ACTION_PATH/dist/cli.js" check "${options[@]}" -- "${INPUT_FILE:-wouldread.yaml}"
