#!/usr/bin/env bash
# fill-in.sh PROGRAM FOLDER: writes the man page and the completions into FOLDER.
#
# Every option, value and example in them is what the program says of itself, so they cannot drift
# from it. Each goes where its template has a line like @OPTIONS@.
set -euo pipefail
program=$1 folder=$2

# The names in a refusal such as "-format takes text, json or csv, not '?'".
listed_in_refusal() {
    { "$program" "$@" 2>&1 || true; } |
        sed -nE "/takes a number/d; s/.* (takes|targets are) //; T; s/, not '.*//; s/,| or| and//g; p"
}

targets=$(listed_in_refusal -mtriple='?' -mcpu=help)

cpus() {
    for target in $targets; do
        "$program" -mtriple="$target" -mcpu=help | sed -n 's/,//g; /^    /p'
    done | xargs -n1 | sort -u | xargs
}

# values_of NAME HELP
values_of() {
    case $1 in
    mcpu) echo "all help $(cpus)" ;;
    mtriple) echo "$targets" ;;
    misched) echo "$2" ;;
    *) listed_in_refusal "-$1=?" ;;
    esac
}

roff() {
    echo "${1//-/\\-}"
}

# A line is a section's title, or `  -NAME=VALUE  HELP`. A long option has its help on the next.
option='^  -([a-z-]+)(\[?[= ]([^] ]+)\]?)?  +(.*)'
man='' names='' bash_values='' zsh_specs=''
while IFS= read -r line; do
    [[ $line =~ ^([A-Z].*):$ ]] && man+=".SS \"${BASH_REMATCH[1]}\""$'\n'
    [[ $line =~ $option ]] || continue
    name=${BASH_REMATCH[1]} suffix=${BASH_REMATCH[2]} value=${BASH_REMATCH[3]}
    help=${BASH_REMATCH[4]}
    man+=$'.TP\n'$(roff "\\fB-$name\\fR${suffix/"$value"/"\\fI$value\\fR"}")$'\n'
    man+=$(roff "\\&$help")$'\n'

    spec="*-${name}[${help}]"
    if [[ $value == FILE ]]; then
        bash_values+="    $name) is_file=yes ;;"$'\n'
        spec="*-$name=[$help]:file:_files"
    elif [[ $suffix == =* ]]; then
        values=$(values_of "$name" "$help")
        [[ $values ]] && bash_values+="    $name) values='$values' ;;"$'\n'
        action=${values:+($values)}
        [[ $value == *,... ]] && action="_sequence compadd - $values"
        spec="*-$name=[$help]:$value:$action"
    fi
    [[ $suffix == =* ]] && names+=" -$name=" || names+=" -$name"
    zsh_specs+="    ${spec@Q}"$'\n'
done < <("$program" -help-all | sed -zE 's/\n {8,}/  /g')

examples=$(roff "$("$program" -help | sed '1,/^Examples:/d; s/^  //; s/\(.*\S\)  \+\(.*\)/\n# \2\n\1/')")

fill_in() {
    while IFS= read -r line; do
        case $line in
        @OPTIONS@) printf %s "$man" ;;
        @EXAMPLES@) echo "$examples" ;;
        @VERSION@) "$program" -version ;;
        @NAMES@) echo "    local names='${names# }'" ;;
        @VALUES@) printf %s "$bash_values" ;;
        @SPECS@) printf %s "$zsh_specs" ;;
        *) printf '%s\n' "$line" ;;
        esac
    done
}

for file in bbsched.1 bbsched.bash bbsched.zsh; do
    fill_in <"$(dirname "$0")/$file.in" >"$folder/$file"
done
