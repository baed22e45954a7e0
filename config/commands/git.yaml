# What git commands do, in plain words, for the line in the permission dialog.
#
# Fields, for every file in this folder:
#   value_flags  Per program, the flags that take a value, so that the value is not read as a word.
#   reads        Commands that change nothing. A flag in one must be present: `git tag -l`.
#   changes      Commands that change something:
#     run        Spellings: the program (lower case, no .exe) and its leading positional words.
#                A final `$` means that no positional word follows.
#     flags      The entry applies only if one of these is present. Short ones match in bundles (-rf).
#     en, ko     A verb phrase with no closing stop: at most 60 and 32 characters; Korean in 해요체.
#     reach      local (default) | download: only fetches | online: sends out or changes things online
#                maybe: its target is named elsewhere, and may or may not be this computer.
#     costs      true if it may cost money (default false).
#     undo       easy: an ordinary step reverses it | partly | never
#                files: it deletes or overwrites files, which only a save point could bring back
#                unsaved: the same, where none is taken just before; `files` becomes this by itself
#                unknown: it runs code or sends a request whose effect no table can know, so reach
#                and costs are only what is known for sure.
#
# The most specific match wins: more words (`$` counts as one), then matching flags, then `changes`
# over `reads`, then the earlier entry, so the graver of two flag entries comes first.
# A command that is not listed is reported as not understood. List a program in `reads` only if its
# changing uses are in `changes`, and when in doubt choose the less reassuring value.

value_flags:
  git: [-C, -c, -m, --git-dir, --work-tree, --namespace, --get, --get-all, --get-regexp, --contains,
        --merged, --no-merged, --points-at, --sort, --format]

reads:
  - git $
  - git status
  - git log
  - git diff
  - git show
  - git blame
  - git shortlog
  - git describe
  - git grep
  - git help
  - git version
  - git rev-parse
  - git rev-list
  - git ls-files
  - git ls-tree
  - git ls-remote
  - git cat-file
  - git check-ignore
  - git merge-base
  - git for-each-ref
  - git show-ref
  - git count-objects
  - git branch $
  - git branch --list -l
  - git tag $
  - git tag --list -l
  - git clean -n
  - git remote $
  - git reflog $
  - git config $
  - git config get
  - git config list
  - git config user.name $
  - git config user.email $
  - git remote show
  - git remote get-url
  - git reflog show
  - git stash list
  - git stash show
  - git worktree list
  - git submodule status

changes:
  # Starting and saving
  - run: [git init]
    en: starts keeping a history of this folder with git
    ko: 이 폴더의 변경 기록을 git으로 시작해요
    undo: easy
  - run: [git clone]
    en: copies a project and its history to this computer
    ko: 프로젝트와 기록을 이 컴퓨터로 복사해요
    reach: download
    undo: easy
  - run: [git add]
    en: picks the changes that go into the next commit
    ko: 다음 커밋에 넣을 변경을 골라요
    undo: easy
  - run: [git commit]
    flags: [--amend]
    en: replaces the last commit with a corrected one
    ko: 마지막 커밋을 고친 내용으로 바꿔요
    undo: partly
  - run: [git commit]
    en: saves the picked changes in the history as a commit
    ko: 고른 변경을 커밋으로 기록해요
    undo: easy
  - run: [git diff, git log, git show]
    flags: [--output]
    en: writes git's report to a file, replacing its contents
    ko: git 조회 결과로 파일을 덮어써요
    undo: files

  # The online copy
  - run: [git push]
    flags: [-f, --force, --force-with-lease, --mirror]
    en: overwrites the online history with the one you have here
    ko: 온라인 기록을 내 기록으로 덮어써요
    reach: online
    undo: never
  - run: [git push]
    flags: [-d, --delete, --prune]
    en: deletes branches or tags from the online copy
    ko: 온라인 사본의 브랜치나 태그를 지워요
    reach: online
    undo: never
  - run: [git push]
    en: sends your commits to the online copy of the project
    ko: 커밋을 프로젝트의 온라인 사본으로 보내요
    reach: online
    undo: partly
  - run: [git fetch, git remote update]
    en: downloads new commits without touching your files
    ko: 내 파일은 그대로 두고 새 커밋을 받아요
    reach: download
    undo: easy
  - run: [git pull]
    en: downloads new commits and mixes them into your files
    ko: 새 커밋을 받아 내 파일에 합쳐요
    reach: download
    undo: partly
  - run: [git remote add, git remote set-url, git remote rename, git remote remove, git remote rm]
    en: changes which online copy this project is linked to
    ko: 프로젝트에 연결된 온라인 사본을 바꿔요
    undo: easy
  - run: [git submodule add, git submodule update]
    en: downloads other projects that this one includes
    ko: 이 프로젝트에 포함된 다른 프로젝트를 받아요
    reach: download
    undo: partly

  # Branches and tags
  - run: [git branch]
    flags: [-M]
    en: renames a branch, replacing any of the same name
    ko: 브랜치 이름을 바꾸고 같은 이름은 덮어써요
    undo: partly
  - run: [git branch, git branch $]
    flags: [-D, -f, --force, -C]
    en: forces a branch change, even if that drops its commits
    ko: 커밋을 잃더라도 브랜치를 지우거나 바꿔요
    undo: partly
  - run: [git branch]
    flags: [-d, --delete]
    en: deletes a branch whose work is already merged
    ko: 이미 합쳐진 브랜치를 지워요
    undo: easy
  - run: [git branch, git branch $]
    flags: [-m, --move, -c, --copy, -u, --set-upstream-to, --unset-upstream, --edit-description]
    en: renames or copies a branch, or changes its settings
    ko: 브랜치 이름이나 설정을 바꾸거나 복사해요
    undo: easy
  - run: [git branch]
    en: creates a branch, a separate line of work
    ko: 따로 작업할 브랜치를 만들어요
    undo: easy
  - run: [git checkout, git switch]
    flags: [-f, --force, --discard-changes]
    en: switches branch and throws away uncommitted changes
    ko: 커밋 안 한 변경을 버리고 브랜치를 옮겨요
    undo: files
  - run: [git checkout]
    flags: [-B]
    en: starts a branch afresh, replacing one of the same name
    ko: 같은 이름의 브랜치를 새것으로 바꿔요
    undo: partly
  - run: [git checkout, git switch]
    flags: [-b, -c, --create]
    en: creates a branch and switches to it
    ko: 새 브랜치를 만들고 그리로 옮겨요
    undo: easy
  - run: [git checkout]
    en: switches branch, or overwrites files with a saved version
    ko: 브랜치를 옮기거나 파일을 저장본으로 덮어써요
    undo: files
  - run: [git switch]
    flags: [-C, --force-create]
    en: starts a branch afresh, replacing one of the same name
    ko: 같은 이름의 브랜치를 새것으로 바꿔요
    undo: partly
  - run: [git switch]
    en: switches to another branch, a separate line of work
    ko: 다른 브랜치로 옮겨요
    undo: easy
  - run: [git tag]
    flags: [-d, --delete, -f, --force]
    en: removes or moves a tag, a name given to a commit
    ko: 커밋에 붙인 태그를 지우거나 옮겨요
    undo: partly
  - run: [git tag]
    en: gives a commit a name, called a tag
    ko: 커밋에 이름표인 태그를 붙여요
    undo: easy
  - run: [git worktree add]
    en: creates a second working folder for this project
    ko: 이 프로젝트의 작업 폴더를 하나 더 만들어요
    undo: easy
  - run: [git worktree remove]
    en: deletes an extra working folder and the files in it
    ko: 추가 작업 폴더와 그 안의 파일을 지워요
    undo: never

  # Combining work
  - run: [git merge, git rebase, git cherry-pick, git revert]
    flags: [--abort, --skip]
    en: drops the step in progress and the edits made during it
    ko: 진행 중인 단계와 그동안의 수정을 버려요
    undo: files
  - run: [git merge, git cherry-pick]
    en: brings work from another branch into this one
    ko: 다른 브랜치의 작업을 여기에 합쳐요
    undo: partly
  - run: [git rebase]
    en: rewrites your commits on top of other ones
    ko: 내 커밋을 다른 커밋 위에 다시 쌓아요
    undo: partly
  - run: [git apply]
    en: edits files by following a list of changes
    ko: 변경 목록대로 파일을 고쳐요
    undo: files

  # Going back and throwing away
  - run: [git revert]
    en: adds a commit that cancels an earlier one
    ko: 이전 커밋을 취소하는 새 커밋을 만들어요
    undo: easy
  - run: [git reset $, git reset HEAD $]
    flags: [--hard, --merge, --keep]
    en: resets your files to the last commit, losing edits since
    ko: 이후 수정을 버리고 파일을 마지막 커밋으로 돌려요
    undo: files
  - run: [git reset]
    flags: [--hard, --merge, --keep]
    en: goes back to a commit, dropping later commits and edits
    ko: 이후의 커밋과 수정을 버리고 그 커밋으로 돌아가요
    undo: partly
  - run: [git reset]
    en: takes back commits or picked changes but keeps your files
    ko: 파일은 두고 커밋이나 고른 변경만 취소해요
    undo: partly
  - run: [git restore]
    flags: [-W, --worktree]
    en: overwrites files with a saved version, losing newer edits
    ko: 최근 수정을 버리고 파일을 저장본으로 덮어써요
    undo: files
  - run: [git restore]
    flags: [-S, --staged]
    en: takes changes out of the next commit but keeps your files
    ko: 파일은 두고 다음 커밋에서 변경을 빼요
    undo: easy
  - run: [git restore]
    en: overwrites files with a saved version, losing newer edits
    ko: 최근 수정을 버리고 파일을 저장본으로 덮어써요
    undo: files
  - run: [git clean]
    flags: [-x, -X]
    en: deletes files that git ignores too, such as .env
    ko: .env처럼 git이 무시하는 파일까지 지워요
    undo: never
  - run: [git clean]
    en: deletes files that were never added to git
    ko: git에 추가한 적 없는 파일을 지워요
    undo: files
  - run: [git rm]
    flags: [--cached]
    en: stops tracking files in git but leaves them in the folder
    ko: 파일은 남기고 git 추적만 그만둬요
    undo: easy
  - run: [git rm]
    en: deletes files and stops tracking them in git
    ko: 파일을 지우고 git 추적도 그만둬요
    undo: files
  - run: [git mv]
    flags: [-f, --force]
    en: moves files, replacing any of the same name
    ko: 파일을 옮기고 같은 이름은 덮어써요
    undo: files
  - run: [git mv]
    en: moves or renames files that git tracks
    ko: git이 추적하는 파일의 위치나 이름을 바꿔요
    undo: easy
  - run: [git stash $, git stash push, git stash save]
    en: sets uncommitted changes aside in the stash
    ko: 커밋 안 한 변경을 스태시에 잠시 치워 둬요
    undo: easy
  - run: [git stash pop, git stash apply]
    en: puts changes set aside earlier back into your files
    ko: 치워 둔 변경을 파일에 다시 적용해요
    undo: partly
  - run: [git stash drop, git stash clear]
    en: throws away changes that were set aside in the stash
    ko: 스태시에 치워 둔 변경을 버려요
    undo: never
  - run: [git filter-branch, git filter-repo, git-filter-repo]
    en: rewrites the project's whole history
    ko: 프로젝트의 기록 전체를 다시 써요
    undo: never
  - run: [git gc, git prune, git reflog expire, git reflog delete]
    en: clears old records that could bring back lost commits
    ko: 잃은 커밋을 되찾을 때 쓰는 옛 기록을 정리해요
    undo: never

  # Settings
  - run: [git config, git config $, git config user.name $, git config user.email $]
    flags: [-e, --edit, --unset, --unset-all, --remove-section]
    en: edits or removes git settings
    ko: git 설정을 고치거나 지워요
    undo: partly
  - run: [git config]
    en: sets a git setting, or shows it if no value is given
    ko: git 설정을 바꾸거나, 값이 없으면 보여 줘요
    undo: easy
