# Completion of tp8 for bash, with bash-completion.

_tp8() {
    local cur prev words cword split choices
    _init_completion -s || return

    case $prev in
    --display) choices='auto half-blocks quadrants sextants octants kitty sixel ascii' ;;
    --lettering | --rollback) choices='on off' ;;
    --colours) choices='auto 16 256 24-bit' ;;
    --keyboard) choices='auto plain kitty win32' ;;
    --bandwidth) choices='auto unlimited' ;;
    --allow) choices=$(compgen -u) ;;
    --share | --idle-limit | --bbs | --frames | --volume | -p) ;;
    -gif_len | -gif_scale | -screenshot_scale) ;;
    --export | --import) _filedir ;;
    --home | --library | -root_path | -desktop) _filedir -d ;;
    --config | --dump | --gif | --input | --profile | --record | --screenshot | --wav | -i | -o) _filedir ;;
    *)
        if [[ $cur == -* ]]; then
            choices='--mute --volume --resume --real-cpu --display --lettering --colours --keyboard
                --keep-saves --idle-limit --share --allow --join --spectate --serve
                --bandwidth --rollback --diagnose --config --home --bbs -root_path --allow-writes
                --kiosk --watch --check --headless --frames --input --record --dump --wav
                --screenshot --gif --profile -run -x -p -i -o --library -splore
                --export --import -desktop -gif_len -gif_scale -screenshot_scale --help --version'
        else
            _filedir '@(p8|p8.png|p8.rom|zip|html|js|pod)'
        fi
        ;;
    esac
    [[ -z ${choices-} ]] || COMPREPLY=($(compgen -W "$choices" -- "$cur"))
} && complete -F _tp8 tp8
