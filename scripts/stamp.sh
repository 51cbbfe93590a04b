#!/bin/sh
# Trunk's last step. Bundles the runtimes, joins the style sheet, moves the code into a folder named after its content, so that a page can
# only ever load its own worker, and tells the page and the service worker that name. The service worker also gets
# the list of files to keep.
set -eu
cd "$TRUNK_STAGING_DIR"
# Lines of paths, as the entries of an array.
quoted() { sed -e 's|^\./||' -e 's|.*|"&"|' | paste -sd, -; }
mv static/* .
rmdir static
# Some hosts serve only the common types of file, so the programs go as text.
for program in solutions/*.py solutions/*.cpp; do
    mv "$program" "${program%.*}-${program##*.}.txt"
done
# Of these folders, the page fetches only the catalogues and the programs.
find words solutions -type f ! -name '*.txt' -exec rm {} +
find words solutions -type d -empty -delete
node "$TRUNK_SOURCE_DIR/scripts/bundle.js" .
# The style sheet's parts, from the general to the particular, without their indents and comments.
(cd "$TRUNK_SOURCE_DIR/style" && cat base.css controls/*.css shell.css board.css sections/*.css pages/*.css) |
    sed -e 's/^ *//' -e '/^\/\*.*\*\/$/d' -e '/^$/d' >style.css
release=release-$(find . -type f -exec cksum {} + | LC_ALL=C sort | cksum | cut -d' ' -f1)
mkdir "$release"
for file in *; do
    case $file in
    # These keep their addresses from one release to the next.
    index.html | service-worker.js | manifest.json | icon* | runtimes | "$release") ;;
    *) mv "$file" "$release" ;;
    esac
done
# The runtimes are large, so only those who use them fetch them.
files=$(find . -type f ! -path './runtimes/*' ! -path ./index.html ! -path ./service-worker.js | LC_ALL=C sort | quoted)
own=$(find runtimes -name 'editor-*' -o -name 'tester*' -o -name 'runtime-*' -o -name 'compiler-*' | LC_ALL=C sort | quoted)
for file in index.html service-worker.js; do
    sed -e "s|@RELEASE@|$release|g" -e "s|\"@FILES@\"|$files|" -e "s|\"@CODE_FILES@\"|$own|" "$file" >stamped
    mv stamped "$file"
done
# Set by ./run where Trunk is the development server.
if [ -n "${SERVED_BY_TRUNK:-}" ]; then
    cp "$TRUNK_SOURCE_DIR/scripts/leaving-worker.js" service-worker.js
fi
