- name: devices
  deny:
    - xzcat pi.img.xz | sudo dd of=/dev/rdisk4 bs=1m
    - cat pi.img | sudo tee /dev/sdb > /dev/null
    - sudo cp ubuntu.iso /dev/sdb && sync
    - for p in 1 2; do sudo mkfs -t vfat /dev/sdb$p; done
    - |
      sudo fdisk /dev/sdb <<'EOF'
      o
      w
      EOF
    - sudo sgdisk --zap-all /dev/nvme0n1
    - diskutil partitionDisk disk3 GPT APFS Data 100%
    - diskutil apfs deleteContainer disk3
    - sudo blkdiscard /dev/disk/by-id/usb-Stick
    - sudo cryptsetup luksFormat /dev/sdb1
    - PowerShell: {command: "Get-Disk 1 | Clear-Disk -RemoveData -Confirm:$false"}
    - 'cmd /c "format E: /FS:exFAT /Q"'
  pass:
    - sudo parted /dev/sda print
    - sudo parted -s disk.img mklabel gpt
    - sudo wipefs /dev/sdb
    - sudo sgdisk -p /dev/sda
    - sudo sfdisk -d /dev/sda > table.txt
    - dd if=/dev/zero of=/dev/null bs=1M count=100
    - dd if=/dev/zero of=/dev/shm/test bs=1M count=10
    - echo ping > /dev/tcp/localhost/3000
    - echo 1 > /dev/ttyUSB0
    - sudo mkswap /swapfile && sudo swapon /swapfile
    - diskutil unmountDisk /dev/disk4 && diskutil info disk4
    - shred -u old-notes.txt
    - npm run format -- src
