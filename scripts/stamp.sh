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
# Of this folder, the page fetches only the catalogues that the worker does not have to itself.
rm -r words/lessons
find words -type f ! -name '*.txt' -exec rm {} +

# The style sheet's parts, from the general to the particular.
(cd "$TRUNK_SOURCE_DIR/style" && cat base.css controls/*.css shell.css board.css sections/*.css pages/*.css) >style.css

node "$TRUNK_SOURCE_DIR/scripts/bundle.js" .
# A first visit waits for these.
"$TRUNK_SOURCE_DIR/node_modules/.bin/esbuild" app.js shell.js release.js style.css \
    --minify --format=esm --target=chrome112,firefox112,safari16.4 --outdir=. --allow-overwrite --log-level=error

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
