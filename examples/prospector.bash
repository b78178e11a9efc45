# Bash completion for prospector. Commands and options are read from its --help.
# shellcheck shell=bash
_prospector() {
    local program=$1 word=$2 previous=$3 command='' choices=''
    [[ $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} != -* ]] && command=${COMP_WORDS[1]}
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word == = ]] && word=
    case $previous in
        --keys) choices='auto hold latch step' ;;
        --key-set) choices='arrows original' ;;
        --sound) choices='off events all' ;;
        --glyphs) choices='auto utf8 ascii' ;;
        --colours | --colors) choices='auto 256 16 8 none' ;;
        --bots) choices='easy normal hard' ;;
        --rules) choices='original fixed' ;;
        --map) choices='cave classic maze' ;;
        --phase) choices='tree growth smooth' ;;
        --format) [[ $command == cave ]] && choices='text pbm' ;;
        --game | scores) choices='pete dan tunneler' ;;
        auto) choices='pete tunneler' ;;
        arcade) choices='log ban unban remove-score' ;;
    esac
    if [[ $word == -* ]]; then
        choices=$("$program" ${command:+"$command"} --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
    elif [[ $COMP_CWORD == 1 ]]; then
        choices=$("$program" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _prospector prospector
