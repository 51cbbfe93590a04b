#!/bin/sh
# Trunk's last step. Joins the style sheet, moves the code into a folder named after its content, so that a page can
# only ever load its own worker, and tells the page and the service worker that name.
set -eu
cd "$TRUNK_STAGING_DIR"
mv static/* .
rmdir static
# The style sheet's parts, from the general to the particular.
(cd "$TRUNK_SOURCE_DIR/style" && cat base.css controls/*.css shell.css board.css sections/*.css pages/*.css) >style.css
release=release-$(cat ./* | cksum | cut -d' ' -f1)
mkdir "$release"
mv app.js app_bg.wasm worker.js worker_bg.wasm start-page.js start-worker.js style.css "$release"
for file in index.html service-worker.js; do
    sed "s/@RELEASE@/$release/g" "$file" >stamped
    mv stamped "$file"
done
