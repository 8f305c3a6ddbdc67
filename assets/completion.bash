# shellcheck shell=bash

# The generated function offers a command's names and flags wherever the cursor is. This one leaves
# it only those places, and otherwise offers nothing, on which bash completes file names.
_nimsum_or_files() {
    local word previous='' command='' arguments=0 program_words=-1
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if ((program_words >= 0)); then
            ((++program_words))
        elif [[ $word == -- ]]; then
            program_words=0
        elif [[ $word == -* || $word == = ]] || _nimsum_takes_a_value "$previous"; then
            :
        elif [[ -z $command ]]; then
            command=$word
        else
            ((++arguments))
        fi
        # Bash splits `--seed=7` into three words.
        [[ $word == = ]] || previous=$word
    done

    COMPREPLY=()
    if ((program_words == 0)) && [[ -n $2 && $2 != */* ]]; then
        while read -r word; do COMPREPLY+=("$word"); done < <(compgen -c -- "$2")
    elif ((program_words >= 0)) || [[ $previous == --from || $previous == --output ]]; then
        :
    elif [[ $2 == -* ]] || _nimsum_takes_a_value "$previous"; then
        _nimsum "$1" "$2" "$previous"
    elif [[ $command != resume && $command != review ]] && [[ $command != judge || $arguments == 0 ]]; then
        _nimsum "$1" "$2" "$previous"
    fi
}

complete -F _nimsum_or_files -o bashdefault -o default nimsum
