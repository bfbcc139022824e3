# shellcheck shell=bash
# Sourced by the project's scripts: finds the project, picks a locale, and sees to system packages.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
readonly root

# In an ASCII locale the JVM cannot open a file whose name is not ASCII.
if [[ $OSTYPE == linux* && $(locale charmap 2>/dev/null) == ANSI_X3.4-1968 ]]; then
  export LC_ALL=C.UTF-8
fi

# Runs Maven on the project, whatever the current directory.
maven() {
  (cd "$root" && MAVEN_OPTS="-Djansi.noreset=true ${MAVEN_OPTS:-}" mvn --batch-mode --no-transfer-progress "$@")
}

# need_packages run|check
# On Debian and its kin, installs what is missing of the graphics drivers and, for checks, the tools, or prints the command
# if that takes a password. It never fails: what needs a package says so itself, and other drivers may serve as well.
need_packages() {
  command -v dpkg-query >/dev/null || return 0
  local wanted=(libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libgles2 libopengl0 libvulkan1 mesa-vulkan-drivers
    vulkan-validationlayers libxrandr2 libxinerama1 libxcursor1 libxi6)
  [[ $1 == run ]] || wanted+=(xvfb xauth xdotool x11-utils shellcheck fonts-dejavu-core)
  local known package missing=()
  known=$(dpkg-query --show --showformat=' ${Package}=${db:Status-Status} ' "${wanted[@]}" 2>/dev/null) || true
  for package in "${wanted[@]}"; do
    [[ $known == *" $package=installed "* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  ((EUID == 0)) || apt=(sudo --non-interactive "${apt[@]}")
  if "${apt[@]}" --version >/dev/null 2>&1; then
    echo "vestige: installing ${missing[*]}" >&2
    "${apt[@]}" update >&2 </dev/null || true # One dead repository need not stop the rest.
    "${apt[@]}" install --no-install-recommends "${missing[@]}" >&2 </dev/null && return
  fi
  echo "vestige: packages are missing; install them with: sudo apt-get install ${missing[*]}" >&2
}
