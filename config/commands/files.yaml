# Reading, creating, editing and deleting files, in POSIX shells and PowerShell.

value_flags:
  uniq: [-f, -s, -w]

reads:
  - ls
  - dir
  - tree
  - pwd
  - cat
  - head
  - tail
  - less
  - more
  - wc
  - stat
  - file
  - du
  - df
  - realpath
  - readlink
  - basename
  - dirname
  - grep
  - egrep
  - fgrep
  - rg
  - findstr
  - find
  - fd
  - diff
  - cmp
  - comm
  - sed
  - sort
  - uniq $
  - cut
  - tr
  - nl
  - tac
  - rev
  - paste
  - column
  - fold
  - jq
  - yq
  - od
  - hexdump
  - strings
  - base64
  - md5
  - md5sum
  - shasum
  - sha1sum
  - sha256sum
  - zcat
  - zipinfo
  - unzip -l
  - tar -t --list
  - get-childitem
  - gci
  - get-content
  - gc
  - get-item
  - get-itemproperty
  - get-location
  - get-filehash
  - test-path
  - resolve-path
  - join-path
  - split-path
  - select-string
  - sls

changes:
  # Deleting
  - run: [rm]
    flags: [-r, -R, --recursive]
    en: deletes folders and all they hold, skipping the trash
    ko: 폴더와 그 안의 모든 것을 휴지통 없이 지워요
    undo: files
  - run: [rm, unlink]
    en: deletes files without putting them in the trash
    ko: 파일을 휴지통을 거치지 않고 지워요
    undo: files
  - run: [remove-item, ri, del, erase, rd, rimraf]
    en: deletes files or folders, skipping the trash
    ko: 파일이나 폴더를 휴지통 없이 지워요
    undo: files
  - run: [rmdir]
    en: deletes a folder
    ko: 폴더를 지워요
    undo: files
  - run: [trash, trash-put]
    en: moves files to the trash
    ko: 파일을 휴지통으로 옮겨요
    undo: easy
  - run: [shred]
    en: scrambles files so that they cannot be recovered
    ko: 파일을 복구할 수 없게 덮어써요
    undo: never
  - run: [find]
    flags: [-exec, -execdir, -ok, -okdir]
    en: runs a command on every file that the search finds
    ko: 찾은 파일마다 명령을 실행해요
    undo: unknown
  - run: [find]
    flags: [-delete]
    en: deletes every file that the search finds
    ko: 찾은 파일을 모두 지워요
    undo: files
  - run: [find]
    flags: [-fprint, -fprint0, -fprintf, -fls]
    en: writes search results to a file, replacing its contents
    ko: 검색 결과로 파일을 덮어써요
    undo: files
  - run: [fd]
    flags: [-x, -X, --exec, --exec-batch]
    en: runs a command on every file that the search finds
    ko: 찾은 파일마다 명령을 실행해요
    undo: unknown
  - run: [rg]
    flags: [--pre]
    en: runs a program on every file before searching it
    ko: 검색 전에 파일마다 프로그램을 실행해요
    undo: unknown

  # Creating, moving and copying
  - run: [mkdir, md]
    en: creates a folder
    ko: 폴더를 만들어요
    undo: easy
  - run: [touch]
    en: creates an empty file, or updates a file's date
    ko: 빈 파일을 만들거나 파일 날짜를 갱신해요
    undo: easy
  - run: [mktemp]
    en: creates a temporary file or folder
    ko: 임시 파일이나 폴더를 만들어요
    undo: easy
  - run: [new-item, ni]
    en: creates a file or folder, replacing a file if forced
    ko: 파일이나 폴더를 만들고, 강제하면 덮어써요
    undo: files
  - run: [mv, move-item, move, rename-item, ren]
    en: moves or renames files and may replace same-named ones
    ko: 파일 위치나 이름을 바꾸고, 겹치면 덮어쓸 수 있어요
    undo: files
  - run: [cp, copy-item, copy, xcopy]
    en: copies files, replacing any of the same name
    ko: 파일을 복사하고 같은 이름은 덮어써요
    undo: files
  - run: [ln]
    flags: [-f, --force]
    en: creates a link to a file, replacing what was in its place
    ko: 있던 파일을 덮어쓰고 바로가기를 만들어요
    undo: files
  - run: [ln]
    en: creates a link, a second name for a file or folder
    ko: 파일이나 폴더의 바로가기를 만들어요
    undo: easy
  - run: [rsync]
    flags: [--delete, --delete-before, --delete-during, --delete-after, --delete-excluded,
            --remove-source-files]
    en: copies files and deletes others, maybe on another computer
    ko: 여기나 다른 컴퓨터에 복사하며 파일을 지우기도 해요
    reach: online
    undo: never
  - run: [rsync]
    en: copies files over older ones
    ko: 파일을 복사하고 덮어써요
    reach: online
    undo: files

  # Editing
  - run: [sed, yq]
    flags: [-i, -I, --in-place, --inplace]
    en: edits the text inside files directly
    ko: 파일 속 내용을 직접 고쳐요
    undo: files
  - run: [awk, gawk, perl]
    en: runs a small script, usually to process text
    ko: 주로 글을 가공하는 짧은 스크립트를 실행해요
    undo: unknown
  - run: [tee]
    flags: [-a, --append]
    en: adds text to the end of a file
    ko: 파일 끝에 내용을 덧붙여요
    undo: easy
  - run: [add-content]
    en: adds text to the end of a file
    ko: 파일 끝에 내용을 덧붙여요
    undo: easy
  - run: [tee, set-content, out-file, tee-object]
    en: writes text to a file, replacing its contents
    ko: 파일 내용을 새 내용으로 덮어써요
    undo: files
  - run: [sort, tree, base64]
    flags: [-o, --output]
    en: writes its result to a file, replacing its contents
    ko: 결과로 파일을 덮어써요
    undo: files
  - run: [truncate, clear-content]
    en: empties a file or changes its size
    ko: 파일을 비우거나 크기를 바꿔요
    undo: files
  - run: [patch]
    en: edits files by following a list of changes
    ko: 변경 목록대로 파일을 고쳐요
    undo: files
  - run: [dd]
    en: writes raw data over a file or a whole disk
    ko: 파일이나 디스크 전체를 덮어써요
    undo: never
  - run: [mkfs, mkfs.ext4, format-volume, clear-disk]
    en: erases everything on a disk
    ko: 디스크의 모든 내용을 지워요
    undo: never

  # Permissions
  - run: [chmod, chown, chgrp]
    flags: [-R, --recursive]
    en: changes who may use everything inside a folder
    ko: 폴더 안 모든 것의 사용 권한을 바꿔요
    undo: partly
  - run: [chmod, chown, chgrp]
    en: changes who may read, edit or run a file
    ko: 파일을 읽고 고치고 실행할 권한을 바꿔요
    undo: easy

  # Archives
  - run: [tar]
    flags: [-x, --extract]
    en: unpacks an archive, replacing files of the same name
    ko: 압축을 풀고 같은 이름의 파일은 덮어써요
    undo: files
  - run: [tar]
    flags: [-c, --create]
    en: packs files into an archive, replacing one of the same name
    ko: 파일을 압축하고 같은 이름의 압축본은 덮어써요
    undo: files
  - run: [tar]
    en: packs, lists or unpacks an archive and may replace files
    ko: 압축 파일을 다루며 파일을 덮어쓸 수 있어요
    undo: files
  - run: [unzip, expand-archive]
    en: opens a zip archive and may replace same-named files
    ko: zip을 열고 같은 이름의 파일은 덮어쓸 수 있어요
    undo: files
  - run: [zip, compress-archive]
    en: packs files into a zip archive, new or existing
    ko: 파일을 새 zip이나 기존 zip에 담아요
    undo: files
  - run: [gzip, gunzip]
    flags: [-f, --force]
    en: packs or unpacks a file, replacing any of the same name
    ko: 파일을 압축하거나 풀고 같은 이름은 덮어써요
    undo: files
  - run: [gzip, gunzip]
    en: swaps a file for its packed or unpacked form
    ko: 파일을 압축본이나 압축 푼 것으로 바꿔요
    undo: easy
